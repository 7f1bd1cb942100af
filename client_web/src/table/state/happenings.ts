// The server sends states, not events. What happened in between drives pacing, speech and sound.

import type { Call, Contract, Proposal, Review, Trick, View } from "../../generated/protocol";
import type { PlayedCard } from "../../net/types";
import { type HouseHappening, houseHappenings } from "./house-happenings";
import { currentPlays, holderOfSkat, isInGame, playsOf, tricksTaken } from "./view-facts";

export type Happening =
  | HouseHappening
  | { type: "dealt" | "taken_back" | "proposal_dropped" }
  | { type: "called"; seat: number; call: Call }
  | { type: "won_auction" | "picked_up"; seat: number }
  | { type: "declared"; seat: number; contract: Contract }
  | ({ type: "played" } & PlayedCard)
  | { type: "took_trick"; trick: Trick }
  | { type: "proposed"; proposal: Proposal }
  | { type: "ended"; review: Review };

export function happeningsBetween(before: View | null, after: View): Happening[] {
  if (!isInGame(after)) {
    const { review } = after;
    const isNew = review !== null && review.row.number !== before?.review?.row.number;
    return isNew ? [{ type: "ended", review }] : [];
  }
  if (before?.deal !== after.deal) {
    const isFresh = after.calls.every((call) => call === null) && after.order === null;
    return isFresh ? [{ type: "dealt" }] : [];
  }
  return [...bidding(before, after), ...houseHappenings(before, after), ...cardPlay(before, after)];
}

function* bidding(before: View, after: View): Generator<Happening> {
  for (const [seat, call] of after.calls.entries()) {
    const earlier = before.calls[seat];
    if (call && (call.kind !== earlier?.kind || call.value !== earlier.value)) {
      yield { type: "called", seat, call };
    }
  }
  const { declarer: seat, contract } = after;
  const taker = seat ?? holderOfSkat(after);
  if (seat !== null && before.declarer === null && after.bid > 0)
    yield { type: "won_auction", seat };
  if (taker !== null && after.picked_up && !before.picked_up)
    yield { type: "picked_up", seat: taker };
  if (seat !== null && contract && !before.contract) yield { type: "declared", seat, contract };
}

function* cardPlay(before: View, after: View): Generator<Happening> {
  const cardsPlayed = (view: View) => 3 * tricksTaken(view) + view.trick.length;
  const added = cardsPlayed(after) - cardsPlayed(before);
  const { last_trick: trick, proposal } = after;
  if (added > 0) {
    for (const play of [...playsOf(after.playing, trick), ...currentPlays(after)].slice(-added)) {
      yield { type: "played", ...play };
      if (play.card === trick?.cards[2]) yield { type: "took_trick", trick };
    }
  }
  if (added < 0) yield { type: "taken_back" };
  else if (before.proposal && !proposal) yield { type: "proposal_dropped" };
  else if (proposal && !before.proposal) yield { type: "proposed", proposal };
}

/** A game's last move arrives only inside its review. This builds the view after that move. */
export function closingView(before: View, review: Review): View | null {
  if (!isInGame(before) || review.row.number !== before.deal) return null;
  const seatAt = (position: number) => before.playing[position] ?? 0;
  const still = { ...before, turn: null, prompt: null, saying: null, hearing: null, offers: [] };
  if (review.row.kind === "passed") {
    const calls = before.calls.map((_, seat) => review.calls[before.playing.indexOf(seat)] ?? null);
    return { ...still, calls };
  }
  const last = review.tricks.at(-1);
  if (!last || last.winner === null || review.tricks.length !== tricksTaken(before) + 1)
    return null;
  const winner = seatAt(last.winner);
  const remaining = (cards: typeof last.cards) => cards.filter((c) => !last.cards.includes(c));
  return {
    ...still,
    hand: remaining(before.hand),
    open_hand: before.open_hand && remaining(before.open_hand),
    trick: [],
    last_trick: { leader: seatAt(last.leader), cards: last.cards, winner },
    tricks_won: before.tricks_won.map((tricks, seat) => tricks + Number(seat === winner)),
  };
}
