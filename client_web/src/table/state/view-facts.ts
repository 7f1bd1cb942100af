// Facts that follow from a view by counting.
import type { Card, Review, View } from "../../generated/protocol";
import type { Order, PlayedCard } from "../../net/types";

const HAND_SIZE = 10;

export function isInGame(view: View): boolean {
  return view.playing.length > 0;
}

/** Until the game is known, cards are sorted as for a grand. */
export function orderOf(view: View): Order {
  return view.order ?? "grand";
}

export function orderPlayed({ row, rules }: Review): Order {
  return row.result?.contract.game ?? (row.ramsch && rules.ten_ranks_low ? "ten_low" : "grand");
}

/** The seat that has the skat in hand: the declarer, or in a Schieberamsch each in turn. */
export function holderOfSkat(view: View): number | null {
  return view.picked_up && !view.contract ? view.turn : null;
}

export function latestFinishedDeal(view: View): number {
  return isInGame(view) ? view.deal - 1 : view.deal;
}

export function tricksTaken(view: View): number {
  return view.tricks_won.reduce((sum, tricks) => sum + tricks, 0);
}

/** The seats that play, clockwise from `first`. */
function clockwiseFrom(playing: number[], first: number): number[] {
  const start = Math.max(0, playing.indexOf(first));
  return [...playing.slice(start), ...playing.slice(0, start)];
}

export function playsOf(
  playing: number[],
  trick: { leader: number | null; cards: Card[] } | null,
): PlayedCard[] {
  const seats = clockwiseFrom(playing, trick?.leader ?? 0);
  return (trick?.cards ?? []).map((card, index) => ({ card, seat: seats[index] ?? 0 }));
}

export function currentPlays(view: View): PlayedCard[] {
  return playsOf(view.playing, { leader: view.leader, cards: view.trick });
}

export function cardsHeld(view: View, seat: number): number {
  if (seat === holderOfSkat(view)) return HAND_SIZE + 2;
  const hasPlayed = currentPlays(view).some((play) => play.seat === seat);
  return HAND_SIZE - tricksTaken(view) - Number(hasPlayed);
}

/** The seats at the bottom, on the left and on the right of the screen. */
export function seatsAround(view: View): number[] {
  const own = view.seat ?? view.looking;
  const isPlaying = own !== null && view.playing.includes(own);
  return clockwiseFrom(view.playing, isPlaying ? own : Math.min(...view.playing));
}

export function takenSeats(view: View): number[] {
  return view.seats.flatMap((occupant, seat) => (occupant ? [seat] : []));
}

export function isComputer(view: View, seat: number): boolean {
  return view.players[view.seats[seat]?.player ?? -1]?.computer ?? false;
}

export function totalOf(view: View, seat: number): number {
  return view.standings.find((line) => line.player === view.seats[seat]?.player)?.total ?? 0;
}

/** One person against computers, with nobody to talk to or to show the table to. */
export function isAlone({ practice, seat, spectators, options }: View): boolean {
  return practice && seat !== null && spectators === 0 && !options.public;
}
