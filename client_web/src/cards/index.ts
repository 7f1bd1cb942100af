export { CardBack } from "./back";
export { CardDefs } from "./defs";
export { CardFace } from "./face";
export { SuitIcon } from "./suits";
export type { Deck, Suit } from "./types";
