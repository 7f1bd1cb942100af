import type { HouseRules } from "../../generated/protocol";
import { FIGURES, TOTAL_POINTS } from "../../generated/rules";
import { jacksName } from "../cards";

/** A field of the rules, a trigger of Bock, or a kind of Ramsch. */
export type RuleName =
  keyof HouseRules | HouseRules["bock"][number] | NonNullable<HouseRules["all_pass"]>;

export const OLD_BASE = FIGURES.old_grand_ouvert_base;

/** Each rule's name, and what it means where the name does not say it all. */
const text: Record<RuleName, () => [name: string, meaning?: string]> = {
  kontra: () => [
    "Kontra and Re",
    "A defender may double until playing their first card, and the declarer may double back.",
  ],
  kontra_needs_bid: () => ["Kontra only after bidding", "Not for those who passed at 18."],
  kontra_through_first_trick: () => ["Kontra until the first trick ends"],
  further_doublings: () => ["Supra and Hirsch", "After Re, each side may double once more."],
  all_pass: () => ["When all pass"],
  ramsch: () => [
    "Ramsch",
    `Each plays alone, with only ${jacksName()} as trumps. Whoever takes the most points loses them, doubled if someone has no trick (Jungfrau). All tricks win ${TOTAL_POINTS} (Durchmarsch).`,
  ],
  schieberamsch: () => [
    "Schieberamsch",
    "A Ramsch before which each takes the skat and lays two cards away, or pushes it on unseen, which doubles.",
  ],
  grand_hand_first: () => ["Grand Hand first", "Before that Ramsch, each may play Grand Hand."],
  skat_to_last_trick: () => ["The skat goes with the last trick", "Otherwise to the loser."],
  ten_ranks_low: () => ["The ten ranks low in a Ramsch", "Just above the nine."],
  knocking: () => ["Knocking", "Before the first card of a Ramsch, each may double."],
  jacks_may_be_pushed: () => [`The ${jacksName()} may be pushed`],
  every_push_doubles: () => ["Every push doubles", "Also after taking the skat."],
  bock: () => ["Bock rounds", "Every game counts double for one round, after:"],
  sixty_all: () => ["A game that ends 60 : 60"],
  kontra_won: () => ["A game won against a Kontra"],
  grand_lost: () => ["A lost grand"],
  grand_hand_won: () => ["A won Grand Hand"],
  kontra_and_re: () => ["A game with Kontra and Re"],
  bocks_multiply: () => ["Bock rounds multiply", "They overlap instead of waiting their turn."],
  after_bock: () => ["Round after each Bock round", "Anyone may play Grand Hand instead."],
  spitze: () => [
    "Spitze",
    "The declarer may announce taking the last trick with the lowest trump, for one more level.",
  ],
  revolution: () => [
    "Revolution",
    "A null ouvert hand before which the defenders may share out their cards anew.",
  ],
  grand_ouvert_36: () => [`Grand ouvert has base value ${OLD_BASE}`],
  lost_hand_not_doubled: () => ["Lost hand games are not doubled"],
};

export default text;
