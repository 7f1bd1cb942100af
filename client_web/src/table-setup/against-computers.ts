// A list against two computers: its remembered options, its open table, and the personal best.

import type { Options, Row, View } from "../generated/protocol";
import { load, StoredMap, save } from "../platform/storage";
import { areSameTerms } from "./agreement";
import { DEFAULT_OPTIONS } from "./options";

const USUAL_ROUNDS = 4;

/** For each level of computer, the table of the list that was last begun. */
export const openLists = new StoredMap<{ table: string }>("open-lists", 3);
/** Keyed by levels, length, scoring and rules. `list` is the table and series that set the best. */
const bests = new StoredMap<{ total: number; list: string; before?: number }>("bests", 30);

export function listOptions(): Options {
  const kept = load<Options>("list-options");
  return {
    ...DEFAULT_OPTIONS,
    rounds: USUAL_ROUNDS,
    ...kept,
    rules: { ...DEFAULT_OPTIONS.rules, ...kept?.rules },
  };
}

export function rememberListOptions(options: Options): void {
  const rounds = options.rounds ?? USUAL_ROUNDS;
  save("list-options", { ...options, rounds, seats: 3, public: false, stake: null });
}

export function isSameList(one: Options, other: Options): boolean {
  return one.rounds === other.rounds && one.seats === other.seats && areSameTerms(one, other);
}

export interface PersonalBest {
  /** The best total before this list, if there was one. */
  before?: number;
  isNew: boolean;
}

/** Enters a finished list for the personal best, if played without a stand-in. Safe to repeat. */
export function countForBest(table: string, view: View, rows: Row[]): PersonalBest | null {
  const { options, standings, players, seat } = view;
  const own = standings.find(({ player }) => player === view.seats[seat ?? -1]?.player);
  const games = (options.rounds ?? 0) * options.seats;
  const isWhole =
    standings.length === options.seats && standings.every((line) => line.games === games);
  const isOwnWork = rows.every(
    (row) => row.scoring === options.scoring && row.stand_ins.length === 0,
  );
  if (!own || !view.practice || view.given_deal || !isWhole || !isOwnWork) return null;

  const levels = standings.flatMap(({ player }) => players[player]?.level ?? []).sort();
  const kind = JSON.stringify([levels, games, options.scoring, options.rules]);
  const list = `${table}/${view.series}`;
  const best = bests.get(kind);
  if (best.list === list) return { before: best.before, isNew: true };
  const isNew = best.total === undefined || own.total > best.total;
  if (isNew) bests.update(kind, { total: own.total, list, before: best.total });
  return { before: best.total, isNew };
}
