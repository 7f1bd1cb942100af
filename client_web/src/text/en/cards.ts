export default {
  french: { C: "Clubs", S: "Spades", H: "Hearts", D: "Diamonds", Q: "Queen", J: "Jack" },
  german: { C: "Acorns", S: "Leaves", H: "Hearts", D: "Bells", Q: "Ober", J: "Unter" },
  ranks: { A: "Ace", T: "Ten", K: "King", 9: "Nine", 8: "Eight", 7: "Seven" },
  /** The letters in the corners of French cards, as far as `cards/corner.tsx` can draw them. */
  initials: { Q: "Q", J: "J" } as Record<"Q" | "J", "B" | "D" | "J" | "Q">,
  jacks: { french: "jacks", german: "Unters" },
  card: (suit: string, rank: string) => `${rank} of ${suit}`,
  announced: { schneider: "schneider announced", schwarz: "schwarz announced" },
};
