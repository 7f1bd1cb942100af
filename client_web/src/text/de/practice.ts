import type en from "../en/practice";

export default {
  analysis: "Nachspielen und Analyse",
  records: "Spieldateien öffnen",
  computers: "Computerspieler",
  level: "Spielstärke der Computer",
  levels: { beginner: "Anfänger", club: "Vereinsspieler", expert: "Experte" },
  givenDeal: "Bekanntes Blatt: nur zur Übung",
  givenDealDetail:
    "Das sind die Karten eines früheren Spiels. Gemischt wurde nicht, also entfällt die Prüfung, und das Ergebnis zählt nirgends.",
  again: "Noch einmal spielen",
  hint: "Tipp",
  gradeSeries: "Glück oder Können? Serie auswerten",
} satisfies typeof en;
