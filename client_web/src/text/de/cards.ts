import type en from "../en/cards";

export default {
  french: { C: "Kreuz", S: "Pik", H: "Herz", D: "Karo", Q: "Dame", J: "Bube" },
  german: { C: "Eichel", S: "Grün", H: "Rot", D: "Schellen", Q: "Ober", J: "Unter" },
  ranks: { A: "Ass", T: "Zehn", K: "König", 9: "Neun", 8: "Acht", 7: "Sieben" },
  initials: { Q: "D", J: "B" },
  jacks: { french: "Buben", german: "Unter" },
  card: (suit, rank) => `${suit}-${rank}`,
  announced: { schneider: "Schneider angesagt", schwarz: "Schwarz angesagt" },
} satisfies typeof en;
