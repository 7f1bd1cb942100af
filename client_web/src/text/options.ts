import text from "#text/options";
import type { View } from "../generated/protocol";
import { dotted } from "./common";

export function lengthInWords(rounds: number | null, seats: number): string {
  return rounds === null
    ? text.openEnded
    : `${text.rounds(rounds)} (${text.games(rounds * seats)})`;
}

export function clockInWords(clock: number | null): string {
  return clock === null ? text.noClock : text.seconds(clock);
}

export function optionsInWords({ options, tournament }: View): string {
  return dotted(
    tournament ? text.inTournament : options.public ? text.public : text.private,
    lengthInWords(options.rounds, options.seats),
    clockInWords(options.clock),
    options.show_points && text.showPoints,
  );
}
