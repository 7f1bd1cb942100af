// Computers' remarks. The page chooses them from what lies open to everyone, and never sees a
// computer's cards, so no remark can give one away. All at a table hear the same.

import text from "#text/sayings";
import type { Card, View } from "../../generated/protocol";
import { RANK_POINTS } from "../../generated/rules";
import type { Rank } from "../../text/cards";
import type { Happening } from "./happenings";

/** All that a saying may depend on. */
export type OpenFacts = Pick<
  View,
  "deal" | "dealer" | "declarer" | "contract" | "playing" | "players" | "seats" | "tricks_won"
>;

export interface Saying {
  player: number;
  occasion: keyof typeof text;
  /** Picks one of the occasion's sayings. */
  variant: number;
}

/** Who might speak, by player number, and on what occasion. */
type Chance = [players: (number | undefined)[], occasion: Saying["occasion"]];

const FAT_TRICK = 24;

function pointsIn(cards: Card[]): number {
  return cards.reduce((sum, card) => sum + RANK_POINTS[card[1] as Rank], 0);
}

function chancesFor(facts: OpenFacts, happening: Happening): Chance[] {
  const { declarer, contract } = facts;
  const at = (...seats: (number | null)[]) => seats.map((seat) => facts.seats[seat ?? -1]?.player);
  const defenders = at(...facts.playing.filter((seat) => seat !== declarer));
  switch (happening.type) {
    case "dealt":
      return [[at(facts.dealer), "deals"]];
    case "declared": {
      const { game, hand } = happening.contract;
      const faced =
        game === "grand" ? "facesGrand" : game === "null" ? "facesNull" : hand && "facesHand";
      return [[at(happening.seat), "declares"], ...(faced ? [[defenders, faced] as Chance] : [])];
    }
    case "took_trick": {
      // In a null or a Ramsch, points are nothing to be glad of.
      if (!contract || contract.game === "null") return [];
      const { winner, cards } = happening.trick;
      if (pointsIn(cards) === 0) return [[at(winner), "takesEmptyTrick"]];
      if (pointsIn(cards) < FAT_TRICK) return [];
      return [
        [at(winner), "takesFatTrick"],
        [winner === declarer ? defenders : at(declarer), "losesFatTrick"],
      ];
    }
    case "ended": {
      const { kind, result, playing, declarer: player } = happening.review.row;
      if (kind === "passed") return [[playing, "passedIn"]];
      if (!result || player === null) return [];
      const isWon = result.verdict === "won";
      const others = playing.filter((other) => other !== player);
      return [
        [[player], isWon ? "wins" : "loses"],
        [others, isWon ? "isBeaten" : "beatsDeclarer"],
      ];
    }
    default:
      return [];
  }
}

/** Looks random, but is the same in every browser. */
function scrambled(number: number): number {
  const once = Math.imul(number ^ (number >>> 15), 0x2c1b3c6d);
  return Math.imul(once ^ (once >>> 12), 0x297a2d39) >>> 8;
}

/** `salt` differs between tables. During a game, only one happening in three may get a remark. */
export function sayingFor(facts: OpenFacts, happening: Happening, salt: number): Saying | null {
  const tricks = facts.tricks_won.reduce((sum, count) => sum + count, 0);
  const roll = scrambled(salt + 1000 * facts.deal + 20 * tricks + happening.type.length);
  if (happening.type !== "ended" && roll % 3 > 0) return null;
  for (const [players, occasion] of chancesFor(facts, happening)) {
    const computers = players.filter((player) => facts.players[player ?? -1]?.computer);
    const player = computers[(roll >> 4) % computers.length];
    if (player !== undefined) return { player, occasion, variant: roll >> 8 };
  }
  return null;
}

export function sayingInWords({ occasion, variant }: Saying): string {
  return text[occasion][variant % text[occasion].length] ?? "";
}
