import type en from "../en/tools";

export default {
  title: "Mit echten Karten",
  sheet: "Skatliste",
  calculator: "Rechner",
  "cheat-sheet": "Spickzettel",
  disputes: "Streitfragen",
  hints: {
    sheet: "Auf dem Handy anschreiben",
    calculator: "Was ist das Spiel wert?",
    "cheat-sheet": "Eine Seite zum Drucken",
    disputes: "Was die Skatordnung sagt",
  },
} satisfies typeof en;
