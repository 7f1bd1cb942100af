export type Deck = "french" | "german" | "tournament";
export type Suit = "C" | "S" | "H" | "D";
export type CourtRank = "K" | "Q" | "J";
export type PipRank = "7" | "8" | "9" | "T";
export type Rank = "A" | CourtRank | PipRank;
