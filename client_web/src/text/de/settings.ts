import type en from "../en/settings";

export default {
  title: "Einstellungen",
  deck: "Kartenbild",
  decks: { french: "Französisch", german: "Deutsch", tournament: "Turnierbild" },
  language: "Sprache",
  theme: "Darstellung",
  auto: "Automatisch",
  light: "Hell",
  dark: "Dunkel",
  order: "Höchste Karten",
  orders: { high_left: "Links", high_right: "Rechts", unsorted: "Unsortiert" },
  alternateColours: "Rote und schwarze Farben abwechseln",
  pace: "Tempo",
  paces: { slow: "Gemütlich", normal: "Normal", fast: "Flott" },
  confirmCards: "Jede Karte bestätigen",
  confirmCardsHint: "Einmal tippen hebt die Karte an, noch einmal spielt sie.",
  preselect: "Karten vorwählen",
  preselectHint: "Eine vorab angetippte Karte fällt, sobald du dran bist und sie erlaubt ist.",
  sound: "Ton",
  shortcuts: "Tasten zum Vorlesen",
  shortcutsHint: "H: deine Hand. T: der Tisch. L: der letzte Stich. S: der Stand.",
} satisfies typeof en;
