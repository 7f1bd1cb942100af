import type en from "../en/calculator";

export default {
  count: "Spitzen zählen",
  ways: { number: "Als Zahl", cards: "Aus den Karten" },
  trumpsHeld: "Tippe die eigenen Trümpfe an, den Skat eingerechnet",
  seats: "Spieler am Tisch",
  value: "Spielwert",
  credits: "Auf der Liste",
  declarer: "Allein\u00adspieler",
  defender: "Je Gegner",
  sittingOut: "Wer aussetzt",
  odds: "Wann lohnt es sich?",
  stakes: (won, lost) => `Wie angesagt bringt das Spiel ${won} oder kostet ${lost}.`,
  tournament: "Nach Seeger-Fabian ab",
  plain: "Nach Spielpunkten ab",
  kontra: "Kontra lohnt unter",
  oddsHint: "Gemeint ist die Gewinnchance des Alleinspielers, gegenüber Einpassen oder Schweigen.",
  chance: "Deine Schätzung dieser Chance in Prozent",
  kontraGain: (gain) =>
    `Bei dieser Chance ändert ein Kontra das Ergebnis des Alleinspielers im Mittel um ${gain}.`,
  noOdds: "Wie angesagt erreicht dieses Spiel den Reizwert nicht.",
} satisfies typeof en;
