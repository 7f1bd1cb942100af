import type { Player, RamschResult, Row } from "../generated/protocol";
import { listed } from "./common";
import { playerName } from "./names";
import { translated } from "./translated";

export const ramschText = translated({
  en: {
    lost: (names: string, count: number) => `${names} ${count > 1 ? "lose" : "loses"} the Ramsch`,
    durchmarsch: (who: string) => `${who} takes every trick: Durchmarsch`,
    level: "Ramsch: all are level, nobody loses",
    points: (list: string) => `Card points in tricks: ${list}.`,
    skatToLoser: (points: number) => `The skat adds ${points} for the loser.`,
    skatTo: (who: string, points: number) =>
      `The skat’s ${points} went to ${who} with the last trick.`,
    charged: "Card points",
    firstLead: "The cards at the first lead",
    passedOn: "Passed on",
    unseen: "Pushed the skat on unseen",
  },
  de: {
    lost: (names, count) => `${names} ${count > 1 ? "verlieren" : "verliert"} den Ramsch`,
    durchmarsch: (who) => `${who} macht alle Stiche: Durchmarsch`,
    level: "Ramsch: Alle liegen gleich, niemand verliert",
    points: (list) => `Augen in den Stichen: ${list}.`,
    skatToLoser: (points) => `Der Skat bringt dem Verlierer ${points} dazu.`,
    skatTo: (who, points) => `Der Skat mit ${points} Augen ging mit dem letzten Stich an ${who}.`,
    charged: "Augen",
    firstLead: "Die Karten beim ersten Ausspiel",
    passedOn: "Weitergegeben",
    unseen: "Ungesehen geschoben",
  },
});
const text = ramschText;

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
