// The server lists a person's unfinished tables. This browser adds those it saw end in the last day.

import type { Listing, View } from "../generated/protocol";
import { server } from "../net/server";
import { load, save } from "../platform/storage";

const KEY = "finished";
const KEPT = 3;
const KEPT_MS = 24 * 60 * 60 * 1000;

export function justFinished(): Listing[] {
  return (load<Listing[]>(KEY) ?? []).filter(({ at }) => server.now() - at < KEPT_MS);
}

export function forgetFinished(table?: string): void {
  save(
    KEY,
    justFinished().filter((listing) => table && listing.table !== table),
  );
}

export function noteIfFinished(table: string, view: View): void {
  const { phase, seat, options, round, since, players, tournament, given_deal } = view;
  if (phase !== "finished" || seat === null || tournament || given_deal) return;
  const seats = view.seats.map((occupant) => players[occupant?.player ?? -1] ?? null);
  const others = justFinished().filter((listing) => listing.table !== table);
  save(KEY, [{ table, options, seats, round, started: true, at: since }, ...others].slice(0, KEPT));
}
