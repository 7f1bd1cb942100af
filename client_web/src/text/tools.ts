import { translated } from "./translated";

/** The names of the pages for real cards, which the start page needs before it loads them. */
export const toolsText = translated({
  en: {
    title: "With real cards",
    sheet: "Score sheet",
    calculator: "Calculator",
    "cheat-sheet": "Cheat sheet",
    disputes: "Disputes",
    hints: {
      sheet: "Keep the list on a phone",
      calculator: "What is the game worth?",
      "cheat-sheet": "One page to print",
      disputes: "What the Skat Order says",
    },
  },
  de: {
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
  },
});
