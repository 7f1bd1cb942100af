import { deepEqual, equal, ok } from "node:assert/strict";
import { test } from "node:test";
import type { Card, Contract, Row, View } from "../src/generated/protocol";
import { FACES } from "../src/generated/rules";
import { changeSettings } from "../src/state/settings";
import type { Happening } from "../src/table/state/happenings";
import { sayingFor, sayingInWords } from "../src/table/state/sayings";
import { spokenFor } from "../src/table/state/voices";
import {
  countForBest,
  listOptions,
  rememberListOptions,
} from "../src/table-setup/against-computers";
import de from "../src/text/de/settings";
import en from "../src/text/en/settings";
import { PEOPLE } from "../src/ui/portrait/looks";

const GRAND = { game: "grand", hand: true } as Contract;
const players = (level: string) => [
  { name: "Erika", computer: false },
  ...[1, 2].map(() => ({ name: "", computer: true, level })),
];
const OPEN = {
  deal: 1,
  dealer: 2,
  declarer: 0,
  contract: GRAND,
  playing: [0, 1, 2],
  players: players("club"),
  seats: [0, 1, 2].map((player) => ({ player })),
  tricks_won: [0, 1, 0],
} as View;
const trick = (winner: number, cards: string): Happening => ({
  type: "took_trick",
  trick: { leader: 0, winner, cards: cards.split(" ") as Card[] },
});
const SALTS = Array.from({ length: 300 }, (_, salt) => salt);
const sayingsOn = (happening: Happening, view = OPEN) =>
  SALTS.flatMap((salt) => sayingFor(view, happening, salt) ?? []);

test("a saying reads nothing of a view but what lies open", () => {
  const guarded = new Proxy(OPEN, {
    get(view, field: keyof View) {
      ok(field in view, `a saying read ${field}`);
      return view[field];
    },
  });
  const declared = { type: "declared", seat: 0, contract: GRAND } as const;
  for (const happening of [{ type: "dealt" } as const, declared, trick(1, "CA CT CK")]) {
    const sayings = sayingsOn(happening, guarded);
    ok(sayings.length > 60 && sayings.length < 140, "about one chance in three is taken");
    ok(sayings.every((saying) => saying.player !== 0 && sayingInWords(saying) !== ""));
  }
});

test("a saying fits what happened", () => {
  const occasions = (...on: Parameters<typeof sayingsOn>) => [
    ...new Set(sayingsOn(...on).map(({ occasion }) => occasion)),
  ];
  deepEqual(occasions(trick(1, "CA CT CK")), ["takesFatTrick"]);
  deepEqual(occasions(trick(0, "CA CT CK")), ["losesFatTrick"]);
  deepEqual(occasions(trick(1, "CA C8 C7")), []);
  deepEqual(occasions(trick(1, "CA CT CK"), { ...OPEN, contract: null }), []);
  deepEqual(occasions({ type: "called", seat: 1, call: { kind: "pass", value: 0 } }), []);
});

test("calls are spoken as at a table, and cards are not", () => {
  changeSettings({ language: "de" });
  const calls = (["bid", "hold", "pass"] as const).map((kind) =>
    spokenFor({ type: "called", seat: 1, call: { kind, value: 18 } }),
  );
  deepEqual(calls, ["18", "Ja", "Passe"]);
  equal(spokenFor({ type: "declared", seat: 0, contract: GRAND }), "Grand Hand");
  equal(spokenFor({ type: "played", seat: 0, card: "CJ" }), null);
});

test("each face of the protocol is drawn and described", () => {
  deepEqual([PEOPLE.length, en.faces.length, de.faces.length], [FACES, FACES, FACES]);
});

test("a list against computers keeps its rules, and always has an end and no stake", () => {
  rememberListOptions({ ...listOptions(), rounds: null, stake: 1, seats: 4, scoring: "plain" });
  const { rounds, stake, seats, scoring } = listOptions();
  deepEqual([rounds, stake, seats, scoring], [4, null, 3, "plain"]);
});

test("a personal best is kept for whole lists of one kind", () => {
  function count(
    table: string,
    total: number,
    { games = 12, level = "club", rows = [] as Row[] } = {},
  ) {
    const standings = [0, 1, 2].map((player) => ({ player, games, total: player ? 999 : total }));
    const view = { ...OPEN, seat: 0, series: 1, practice: true, options: listOptions() };
    return countForBest(table, { ...view, players: players(level), standings } as View, rows);
  }
  deepEqual(count("a", -40), { before: undefined, isNew: true });
  deepEqual(count("b", 300), { before: -40, isNew: true });
  deepEqual(count("b", 300), { before: -40, isNew: true }, "seen again");
  deepEqual(count("c", 300), { before: 300, isNew: false });
  deepEqual(count("d", 100, { level: "expert" }), { before: undefined, isNew: true });
  equal(count("e", 500, { games: 11 }), null);
  equal(
    count("f", 500, { rows: [{ scoring: listOptions().scoring, stand_ins: [0] } as Row] }),
    null,
  );
});
