import type { TableReason } from "../../generated/protocol";

/** A reason's fields, with cards, suits and games as their names. */
export interface Facts {
  card: string;
  other: string;
  suit: string;
  game: string;
  count: number;
  otherCount: number;
  value: number;
}
type Reasons = Record<TableReason["code"], (facts: Facts, jacks: string) => string>;

const some = (count: number, plural: string) =>
  count === 1 ? `one ${plural.slice(0, -1)}` : `${count || "no"} ${plural}`;
const are = (count: number, plural: string) =>
  `${some(count, plural)} ${count === 1 ? "is" : "are"}`;

export default {
  trumps: "trumps",
  themes: {
    bidding: "Judging a hand",
    overbidding: "Overbidding",
    hand_games: "Hand or skat",
    choosing_game: "Choosing trumps",
    grand: "Grand",
    discarding: "Discarding",
    drawing_trumps: "Drawing trumps",
    smearing: "Smearing",
    leading: "Leading",
    taking_tricks: "Taking a trick or letting it go",
    keeping_cards: "Keeping the right cards",
    counting: "Counting cards",
    null: "Null",
  } satisfies Record<TableReason["theme"], string>,
  reasons: {
    good_suit: (f) =>
      `${f.game}, with ${f.count} trumps and ${some(f.otherCount, "side aces")}, is worth a bid. Its value is ${f.value}.`,
    good_grand: (f, jacks) =>
      `With ${some(f.count, jacks)} and ${some(f.otherCount, "aces")} you have the makings of a grand, worth ${f.value}.`,
    good_null: (f) =>
      f.count
        ? `These are cards for a null: only ${are(f.count, "suits")} unsafe.`
        : "These are cards for a null: you can stay under in every suit.",
    few_trumps: (f) => `Your longest suit gives you only ${f.count} trumps. That is too few.`,
    few_top_cards: (f, jacks) =>
      `${f.game} has too little behind it: ${some(f.count, jacks)} and ${some(f.otherCount, "side aces")}.`,
    beyond_value: (f) =>
      `${f.game} is worth only ${f.value} unless you play hand. Above that you risk overbidding.`,
    distrust_without: (f) =>
      `Distrust “without ${f.count}”: with the top trump in the skat, ${f.game} is worth only ${f.value}.`,
    hand_reaches_bid: (f) =>
      `As it stands, ${f.game} reaches this bid only as a hand game: then it is worth ${f.value}.`,
    needs_no_skat: (f) =>
      `In ${f.game} you have ${some(f.count, "side cards")} that can be beaten. Play hand for the extra level.`,
    skat_helps: (f) =>
      `In ${f.game}, ${f.count} of your side cards can be beaten. Pick up the skat, and you can discard two.`,
    reaches_bid: (f) =>
      `${f.game} is worth ${f.value} and reaches the bid. The other game is worth only ${f.otherCount}.`,
    more_trumps: (f) =>
      `Choose your long suit: ${f.game} gives you ${f.count} trumps, not ${f.otherCount}.`,
    more_side_aces: (f) => `With ${f.game} you have as many trumps, and one more ace on the side.`,
    worth_more: (f) =>
      `${f.game} has as many trumps, and is worth ${f.value}, not ${f.otherCount}.`,
    weak_grand: (f, jacks) =>
      `That is too little for a grand: ${some(f.count, jacks)} and ${some(f.otherCount, "aces")}.`,
    null_has_gaps: (f) => `In this null you can be made to take a trick in ${f.suit}.`,
    keep_trumps: (f) => `Do not discard trumps: keep the ${f.other}.`,
    keep_ace: (f) => `Keep the ${f.other}: an ace is there to take a trick.`,
    discard_bare_ten: (f) =>
      `Discard the ${f.card}. Left bare, it falls to the ace; in the skat its ten points are safe.`,
    discard_to_void: (f) => `Discard your ${f.suit}, and you can trump that suit.`,
    keep_ten_guarded: (f) => `Do not leave the ${f.card} bare: the ace is out.`,
    discard_points: (f) =>
      `Your discards count for you: bank ${f.count} points, not ${f.otherCount}.`,
    keep_long_suit: (f) =>
      `Keep your ${f.count} ${f.suit} together: a long suit takes late tricks.`,
    discard_losers: (f) =>
      `That leaves you ${some(f.count, "side cards")} that can be beaten, not ${f.otherCount}.`,
    close_suit: (f) => `That leaves you no losers in ${f.suit}.`,
    discard_gap: (f) => `These discards make you safe in ${f.suit}.`,
    draw_trumps: (f) => `Draw trumps: ${are(f.count, "trumps")} still out.`,
    jacks_first: (f, jacks) =>
      `Trumps first: ${are(f.count, jacks)} still out, and could trump your suits.`,
    trumps_are_gone: (f) => `The other side has no trumps left: save the ${f.other}.`,
    top_trump: (f) => `The ${f.card} is the highest trump left: draw trumps with it.`,
    cheap_trump: (f) =>
      `A higher trump than the ${f.other} is still out. Lead the ${f.card}, which risks fewer points.`,
    spare_trumps: (f) =>
      `You have ${some(f.count, "trumps")} against ${f.otherCount} out: lead a side suit, and keep yours for trumping.`,
    lead_no_trump: (f) =>
      `Leave drawing trumps to the declarer: keep the ${f.other} and lead a side suit.`,
    cash_top_card: (f) =>
      `The ${f.card} is the highest of its suit: play it now. The ${f.other} can be beaten.`,
    would_be_trumped: (f) => `An opponent has no ${f.suit} left, and could trump the ${f.other}.`,
    make_declarer_trump: (f) =>
      `The declarer has no ${f.suit} left: lead that suit, and taking the trick will cost a trump.`,
    partner_can_trump: (f) =>
      `Your partner has no ${f.suit} left: lead that suit, so that your partner can trump or smear.`,
    change_suit: (f) => `The ace and ten of ${f.suit} are gone: change suit.`,
    short_way_long_suit: (f) =>
      `Short way, long suit: the declarer plays next, so lead from your ${f.count} ${f.suit}.`,
    long_way_short_suit: (f) =>
      `Long way, short suit: the declarer plays last, so lead ${f.suit}, where you have only ${f.count}.`,
    ace_waits_for_ten: (f) => `The ten of ${f.suit} is still out: let the ${f.other} wait for it.`,
    lead_few_points: (f) => `The ${f.other} can be beaten: do not hand them those points.`,
    lead_long_suit: (f) => `Play your long suit: you have ${f.count} ${f.suit}.`,
    few_left_to_follow: (f) =>
      `In ${f.suit} ${are(f.count, "cards")} out, so the ${f.other} is easily trumped.`,
    lose_trick_early: (f) =>
      `Give up the ${f.card} early: with ${f.count} ${f.suit} out, they may have to follow and cannot smear.`,
    run_trumps: (f) =>
      `They have no trumps left. Lead the ${f.card} anyway, and they may throw off the wrong card.`,
    reach_goal: (f) =>
      `Count: with the ${f.card} this trick brings your side to ${f.count} points or more.`,
    reach_schneider: (f) =>
      `Count: with the ${f.card} your side has ${f.count} points or more, and they are schneider.`,
    escape_schneider: (f) =>
      `Count: with the ${f.card} your side has ${f.count} points or more, and is out of schneider.`,
    escape_schwarz: (f) => `Your side has no trick yet: the ${f.card} makes sure of this one.`,
    keep_spitze: (f) => `The ${f.other} is your Spitze: it has to take the last trick.`,
    smear: (f) => `Your partner has this trick, so smear the ${f.card}.`,
    smear_on_top_card: (f) =>
      `Your partner has played the highest of the suit: smear the ${f.card}.`,
    smear_for_partner: (f) =>
      `Your partner plays last and may take this trick: smear the ${f.card}.`,
    take_trick: (f) =>
      `Beat it with the ${f.card}${f.count ? `: there are ${f.count} points in the trick` : ""}. The ${f.other} cannot.`,
    trump_in: (f) =>
      `Trump it with the ${f.card}${f.count ? `: there are ${f.count} points in the trick` : ""}.`,
    secure_trick: (f) =>
      `The ${f.card} makes sure of the trick. After the ${f.other} they can still take it.`,
    bring_home: (f) => `The trick is yours: take it with the ${f.card}, and those points are home.`,
    win_cheaply: (f) => `The ${f.card} beats it too: save the ${f.other}.`,
    leave_to_partner: (f) => `Your partner has this trick already: save the ${f.other}.`,
    declarer_in_middle: (f) =>
      `After the ${f.card} the declarer plays second to the next trick, between you and your partner.`,
    throw_off: (f) =>
      `With ${some(f.count, "points")} in it, the trick is not worth a trump: throw off the ${f.card}.`,
    let_it_go: (f) =>
      `With ${some(f.count, "points")} in the trick, stay under and keep the ${f.other}.`,
    give_few_points: (f) =>
      `The other side is winning this trick: do not give them the ${f.other}.`,
    risk_few_points: (f) =>
      `An opponent plays after you, and the trick is not safe: do not risk the ${f.other}.`,
    guard_ten: (f) => `The ${f.other} guards your ten, and the ace is still out.`,
    keep_top_card: (f) => `Keep the ${f.other}: no higher card of its suit is out.`,
    void_suit: (f) => `Get rid of your last card in ${f.suit}, and you can trump that suit.`,
    keep_higher: (f) => `The ${f.other} does not take this trick either: keep the stronger card.`,
    keep_their_suit: (f) =>
      `The other side may still have ${f.suit}, so keep the ${f.other}. They cannot follow the suit of the ${f.card}.`,
    keep_guarded_card: (f) =>
      `Only one card beats the ${f.other} in its suit, and you have a guard: it may yet take a trick.`,
    make_them_pay: (f) =>
      `Do not let it go cheaply: in its suit only ${are(f.count, "cards")} out above the ${f.card}.`,
    play_top_card: (f) =>
      `Play the ${f.card}, the highest of the suit: after the ${f.other} they may win with a higher one.`,
    null_stay_under: (f) => `Stay under: the ${f.other} would beat it.`,
    null_shed_high: (f) =>
      `Get rid of the ${f.card} while it costs nothing, and keep the low card.`,
    null_shed_gap: (f) => `Throw off the ${f.card}: with it you can be made to take a trick.`,
    null_play_low: (f) =>
      `Play low: ${are(f.count, "cards")} out under the ${f.card}, and ${f.otherCount} under the ${f.other}.`,
    null_no_free_discard: (f) =>
      `The declarer has no ${f.suit} left, and would throw off a dangerous card.`,
    null_void_suit: (f) =>
      `Get rid of your last card in ${f.suit}, and you can throw off on that suit.`,
    null_keep_low: (f) => `Throw off the high card: the ${f.other} can stay under more cards.`,
    ramsch_stop_durchmarsch: (f) =>
      `One player has every trick so far. Play over with the ${f.card}, to stop a Durchmarsch.`,
    ramsch_stay_under: (f) => `Stay under: the ${f.other} could win you this trick and its points.`,
    ramsch_give_points: (f) => `Someone else gets this trick: load it with the ${f.card}.`,
    ramsch_take_cheaply: (f) =>
      `With ${some(f.count, "points")} in the trick, now is the time to get rid of the ${f.card}.`,
    ramsch_dead_suit: (f) =>
      `Nobody can follow the ${f.other}, so they are free to throw points on it.`,
    ramsch_play_low: (f) =>
      `Play low: ${are(f.count, "cards")} out under the ${f.card}, and ${f.otherCount} under the ${f.other}.`,
    ramsch_few_points: (f) => `This trick may be yours: do not put the ${f.other} into it.`,
    ramsch_shed_high: (f) =>
      `Get rid of the ${f.card} now: with ${some(f.count, "cards")} out under it, it is likelier to take a later trick.`,
    ramsch_void_suit: (f) =>
      `Get rid of your last card in ${f.suit}, and you can throw off on that suit.`,
    ramsch_keep_low: (f) =>
      `Play the ${f.card} while the others may still follow, and keep the ${f.other} to get under later.`,
  } as Reasons,
};
