import type { Card } from "../../generated/protocol";
import { ORDER_IN, TRUMPS_IN } from "../../generated/rules";
import type { Order } from "../../net/types";
import { settings } from "../../state/settings";

const isRed = (card: Card | undefined) => card?.[0] === "H" || card?.[0] === "D";

/** Orders the suits so that, where it can be done, no two neighbours have the same colour. */
function alternating(suits: Card[][], after: Card | undefined): Card[][] {
  const red = suits.filter((suit) => isRed(suit[0]));
  const black = suits.filter((suit) => !isRed(suit[0]));
  const redFirst = after ? !isRed(after) : red.length > black.length;
  const [first, second] = redFirst ? [red, black] : [black, red];
  return [first[0], second[0], first[1], second[1]].filter((suit) => suit !== undefined);
}

/** Trumps, then each suit, in the direction that the player likes. */
export function sortedFor(game: Order, cards: readonly Card[]): Card[] {
  const { order, alternateColours } = settings.value;
  const allTrumps: readonly Card[] = TRUMPS_IN[game];
  const held = ORDER_IN[game].filter((card) => cards.includes(card));
  const trumps = held.filter((card) => allTrumps.includes(card));
  const suits = [..."CSHD"]
    .map((suit) => held.filter((card) => card[0] === suit && !trumps.includes(card)))
    .filter((suit) => suit.length > 0);
  const lastOfSuit = trumps.findLast((card) => card[1] !== "J");
  const sorted = [trumps, ...(alternateColours ? alternating(suits, lastOfSuit) : suits)].flat();
  return order === "high_right" ? sorted.reverse() : sorted;
}

/** Two lists of indices where a suit begins: with all trumps as one suit, and with jacks apart. */
export function suitStarts(game: Order, cards: readonly Card[]): number[][] {
  const trumps: readonly Card[] = TRUMPS_IN[game];
  const suitOf = (card: Card) => (trumps.includes(card) ? "trump" : card[0]);
  const startsBy = (groupOf: (card: Card) => string | undefined) =>
    cards.flatMap((card, index) =>
      groupOf(card) === groupOf(cards[index - 1] ?? card) ? [] : [index],
    );
  return [
    startsBy(suitOf),
    startsBy((card) => (suitOf(card) === "trump" && card[1] === "J" ? "J" : suitOf(card))),
  ];
}
