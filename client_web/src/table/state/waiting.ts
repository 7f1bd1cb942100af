// Whom the table waits for. The server decides; these times only choose when to show a button.
import type { View } from "../../generated/protocol";
import { secondsSince } from "../../state/clock";
import { isComputer, isInGame, takenSeats } from "./view-facts";

const SLOW_AFTER_SECONDS = 20;
const COMPUTER_LATE_AFTER_SECONDS = 8;
const PATIENCE_SECONDS = { online: 60, offline: 10 };
const CLOCK_BETWEEN_GAMES_AT_LEAST = 30;

export function awaitedSeats(view: View): number[] {
  if (view.paused || view.phase === "finished" || view.seats.includes(null)) return [];
  return takenSeats(view).filter((seat) => {
    const occupant = view.seats[seat];
    if (isComputer(view, seat) || occupant?.stand_in) return false;
    return isInGame(view) ? seat === view.turn : !occupant?.ready;
  });
}

export function secondsOnClock(view: View, seat: number): number | null {
  const { clock } = view.options;
  const { tournament } = view;
  if (clock === null || tournament?.paused || tournament?.held) return null;
  if (!awaitedSeats(view).includes(seat)) return null;
  const betweenGames = tournament?.deals_after ?? Math.max(clock, CLOCK_BETWEEN_GAMES_AT_LEAST);
  return Math.max(0, (isInGame(view) ? clock : betweenGames) - secondsSince(view.since));
}

/** In a tournament, what the seat on turn has left once its clock has run out. */
export function secondsInBank(view: View, seat: number): number | null {
  if (!view.tournament || view.tournament.anytime) return null;
  if (!isInGame(view) || seat !== view.turn) return null;
  const { banks, overtime_since } = view.tournament;
  const used = overtime_since === null ? 0 : secondsSince(overtime_since);
  return Math.max(0, Math.round((banks[seat] ?? 0) / 1000) - used);
}

export function isSlow(view: View, seat: number): boolean {
  const isThinking = isInGame(view) && awaitedSeats(view).includes(seat);
  return isThinking && secondsSince(view.since) >= SLOW_AFTER_SECONDS;
}

/** The computer on turn, if the server is late with its move, as while it compiles the expert. */
export function lateComputer(view: View): number | null {
  const { turn, tournament } = view;
  const isHeldUp = view.paused || view.proposal || tournament?.paused || tournament?.held;
  if (turn === null || isHeldUp || !isComputer(view, turn)) return null;
  return secondsSince(view.since) >= COMPUTER_LATE_AFTER_SECONDS ? turn : null;
}

export function seatsDueForStandIn(view: View): number[] {
  if (!view.offers.includes("ask_stand_in")) return [];
  return awaitedSeats(view).filter((seat) => {
    const patience = PATIENCE_SECONDS[view.online[seat] ? "online" : "offline"];
    return seat !== view.seat && secondsSince(view.since) >= patience;
  });
}
