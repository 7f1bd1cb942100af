import type { HouseRules } from "../generated/protocol";
import { FIGURES, TOTAL_POINTS } from "../generated/rules";
import { jacksName } from "./cards";
import { translated } from "./translated";

/** A field of the rules, a trigger of Bock, or a kind of Ramsch. */
export type RuleName =
  keyof HouseRules | HouseRules["bock"][number] | NonNullable<HouseRules["all_pass"]>;

const OLD_BASE = FIGURES.old_grand_ouvert_base;

/** Each rule's name, and what it means where the name does not say it all. */
export const ruleText = translated<Record<RuleName, () => [name: string, meaning?: string]>>({
  en: {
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
  },
  de: {
    kontra: () => [
      "Kontra und Re",
      "Ein Gegenspieler darf bis zu seiner ersten Karte verdoppeln, der Alleinspieler darauf noch einmal.",
    ],
    kontra_needs_bid: () => ["Kontra nur, wer gereizt hat", "Nicht, wer schon bei 18 weg war."],
    kontra_through_first_trick: () => ["Kontra bis zum Ende des ersten Stichs"],
    further_doublings: () => ["Supra und Hirsch", "Nach Re darf jede Partei nochmals verdoppeln."],
    all_pass: () => ["Wenn alle passen"],
    ramsch: () => [
      "Ramsch",
      `Jeder spielt für sich, nur ${jacksName()} sind Trumpf. Wer die meisten Augen hat, verliert sie – doppelt, wenn jemand Jungfrau bleibt. Ein Durchmarsch bringt ${TOTAL_POINTS}.`,
    ],
    schieberamsch: () => [
      "Schieberamsch",
      "Ein Ramsch, vor dem jeder den Skat aufnimmt und zwei Karten weitergibt oder ihn ungesehen schiebt, was verdoppelt.",
    ],
    grand_hand_first: () => ["Erst Grand Hand", "Vor diesem Ramsch darf jeder Grand Hand ansagen."],
    skat_to_last_trick: () => ["Der Skat geht an den letzten Stich", "Sonst an den Verlierer."],
    ten_ranks_low: () => ["Die Zehn ist im Ramsch eingereiht", "Sie steht direkt über der Neun."],
    knocking: () => ["Klopfen", "Vor der ersten Karte eines Ramschs darf jeder verdoppeln."],
    jacks_may_be_pushed: () => [`${jacksName()} dürfen geschoben werden`],
    every_push_doubles: () => ["Jedes Schieben verdoppelt", "Auch nach Aufnahme des Skats."],
    bock: () => ["Bockrunden", "Eine Runde lang zählt jedes Spiel doppelt, nach:"],
    sixty_all: () => ["Spaltarsch (60 : 60)"],
    kontra_won: () => ["Sieg gegen Kontra"],
    grand_lost: () => ["Verlust eines Grands"],
    grand_hand_won: () => ["Sieg im Grand Hand"],
    kontra_and_re: () => ["Spiel mit Kontra und Re"],
    bocks_multiply: () => [
      "Doppelbock",
      "Bockrunden überlagern sich, statt aufeinander zu folgen.",
    ],
    after_bock: () => ["Runde nach jeder Bockrunde", "Jeder darf stattdessen Grand Hand ansagen."],
    spitze: () => [
      "Spitze",
      "Der Alleinspieler darf ansagen, den letzten Stich mit dem kleinsten Trumpf zu machen: eine Stufe mehr.",
    ],
    revolution: () => [
      "Revolution",
      "Ein Null ouvert Hand, vor dem die Gegenspieler ihre Karten tauschen dürfen.",
    ],
    grand_ouvert_36: () => [`Grand ouvert hat den Grundwert ${OLD_BASE}`],
    lost_hand_not_doubled: () => ["Verlorene Handspiele zählen nicht doppelt"],
  },
});

export const rulesText = translated({
  en: {
    title: "Rules",
    presets: { tournament: "Tournament", pub: "Pub", old_pack: "Old pack", own: "Mine" },
    houseRules: "House rules",
    adjust: "Adjust the rules",
    keep: "Keep as my rules",
    kept: "Kept in this browser as “Mine”.",
    none: { all_pass: "Deal again", after_bock: "None" },
    iskoAlone: "The International Skat Order (ISkO), without house rules.",
    iskoWith: "The International Skat Order (ISkO), with these house rules:",
    needs: (rule: string, needed: string) => `“${rule}” works only together with “${needed}”.`,
  },
  de: {
    title: "Regeln",
    presets: { tournament: "Turnier", pub: "Kneipe", old_pack: "Alte Regeln", own: "Meine" },
    houseRules: "Hausregeln",
    adjust: "Regeln anpassen",
    keep: "Als meine Regeln merken",
    kept: "In diesem Browser als „Meine“ gemerkt.",
    none: { all_pass: "Einpassen", after_bock: "Keine" },
    iskoAlone: "Die Internationale Skatordnung (ISkO), ohne Hausregeln.",
    iskoWith: "Die Internationale Skatordnung (ISkO), dazu diese Hausregeln:",
    needs: (rule, needed) => `„${rule}“ geht nur zusammen mit „${needed}“.`,
  },
});

/** The server may come to know rules that this page does not. */
export function ruleName(rule: string): string {
  return ruleText[rule as RuleName]?.()[0] ?? rule;
}
