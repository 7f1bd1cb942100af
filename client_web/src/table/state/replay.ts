import type { Card, Review } from "../../generated/protocol";
import type { PlayedCard } from "../../net/types";
import { playsOf } from "./view-facts";

export const POSITIONS = [0, 1, 2];

/** A moment of a finished game. Its "seats" are positions: forehand is 0. */
export interface Moment {
  hands: Card[][];
  skat: Card[];
  plays: PlayedCard[];
  winner: number | null;
  stage: "dealt" | "playing" | "over";
}

/** The deal, the hands at the first lead, every card, and at last the result. */
export function momentsOf({ deal, discards, hands: opening, tricks }: Review): Moment[] {
  const dealt: Moment = { ...deal, plays: [], winner: null, stage: "dealt" };
  const moments = [dealt];
  if (opening.length > 0) {
    const skat = discards.length > 0 ? discards : deal.skat;
    let hands = opening;
    moments.push({ hands, skat, plays: [], winner: null, stage: "playing" });
    for (const trick of tricks) {
      const all = playsOf(POSITIONS, trick);
      for (const [index, { card }] of all.entries()) {
        hands = hands.map((hand) => hand.filter((other) => other !== card));
        const winner = index === 2 ? trick.winner : null;
        moments.push({ hands, skat, plays: all.slice(0, index + 1), winner, stage: "playing" });
      }
    }
  }
  return [...moments, { ...dealt, stage: "over" }];
}
