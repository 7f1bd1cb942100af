// Whom the table waits for. The server decides; these times only choose when to show a button.
import type { View } from "../generated/protocol";
import { secondsSince } from "../state/clock";
import { isComputer, isInGame, takenSeats } from "./reading";

const SLOW_AFTER_SECONDS = 20;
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
  if (clock === null || !awaitedSeats(view).includes(seat)) return null;
  const allowed = isInGame(view) ? clock : Math.max(clock, CLOCK_BETWEEN_GAMES_AT_LEAST);
  return Math.max(0, allowed - secondsSince(view.since));
}

export function isSlow(view: View, seat: number): boolean {
  const isThinking = isInGame(view) && awaitedSeats(view).includes(seat);
  return isThinking && secondsSince(view.since) >= SLOW_AFTER_SECONDS;
}

export function seatsDueForStandIn(view: View): number[] {
  if (!view.offers.includes("ask_stand_in")) return [];
  return awaitedSeats(view).filter((seat) => {
    const patience = PATIENCE_SECONDS[view.online[seat] ? "online" : "offline"];
    return seat !== view.seat && secondsSince(view.since) >= patience;
  });
}
