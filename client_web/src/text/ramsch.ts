import text from "#text/ramsch";
import type { Player, RamschResult, Row } from "../generated/protocol";
import { listed } from "./common";
import { playerName } from "./names";

type Names = { players: Player[] };

export function ramschHeadline(names: Names, row: Row, { durchmarsch }: RamschResult): string {
  const scorers = row.playing.filter((_, at) => row.scores[at]).map((p) => playerName(names, p));
  if (scorers.length === 0) return text.level;
  return durchmarsch
    ? text.durchmarsch(listed(scorers))
    : text.lost(listed(scorers), scorers.length);
}

export function ramschReasons(names: Names, row: Row, ramsch: RamschResult): string[] {
  if (ramsch.durchmarsch) return [];
  const nameAt = (position: number) => playerName(names, row.playing[position] ?? 0);
  const points = ramsch.points.map((taken, at) => `${nameAt(at)}\u00a0${taken}`);
  const { skat, skat_to } = ramsch;
  return [
    text.points(points.join(", ")),
    skat_to === null ? text.skatToLoser(skat) : text.skatTo(nameAt(skat_to), skat),
  ];
}
