import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import type { Choices, DescribedGame } from "../src/generated/protocol";
import { gameToSend, outcomeOf } from "../src/sheet/state/game-draft";
import {
  BLANK_DRAFT,
  draftOf,
  entryOf,
  isMistyped,
  type LineDraft,
} from "../src/sheet/state/line-draft";
import { type Entry, FIRST_GAME, plainContract, playingWith } from "../src/sheet/state/types";
import { rulesOf } from "../src/ui/rules/rule-sets";

const ISKO = rulesOf("tournament");
const RAMSCH = {
  ...ISKO,
  all_pass: "schieberamsch",
  knocking: true,
  skat_to_last_trick: true,
} as const;
const CHOICES = { contracts: [plainContract("clubs")], calls: [] } as unknown as Choices;
const PLAYING = [4, 0, 2];
const game = (fields: Partial<DescribedGame>) => ({ ...FIRST_GAME, ...fields });
const entry = (fields: Partial<LineDraft>, rules = ISKO, playing = PLAYING) =>
  entryOf({ ...BLANK_DRAFT, ...fields }, playing, rules, CHOICES);

const A_RAMSCH: Entry = {
  type: "ramsch_entry",
  points: [70, 0, 40],
  without_trick: [1],
  last_trick: 2,
  pushes: 1,
  knocks: 2,
};

test("a line that is opened and saved stays as it was", () => {
  const lines: Entry[] = [
    { type: "passed_entry" },
    { type: "game_entry", declarer: 2, game: game({ matadors: -3, outcome: "lost", points: 55 }) },
    { type: "score_entry", scores: [0, -48, 0], ramsch: false },
    A_RAMSCH,
  ];
  for (const line of lines) deepEqual(entry(draftOf(line, PLAYING), RAMSCH), line);
});

test("figures stay with their players when the dealer is changed", () => {
  const moved = entry({ kind: "score", scores: { 4: 24 } }, ISKO, [0, 2, 4]);
  deepEqual(moved, { type: "score_entry", scores: [0, 0, 24], ramsch: false });
});

test("what the rules hide from the form is not sent", () => {
  const plain = entry(draftOf(A_RAMSCH, PLAYING), { ...ISKO, all_pass: "ramsch" });
  deepEqual(plain, { ...A_RAMSCH, last_trick: null, pushes: 0, knocks: 0 });
  equal(gameToSend(game({ calls: 2 }), CHOICES).calls, 0);
});

test("a draft without a declarer or a figure is no line yet", () => {
  for (const kind of [null, "game", "score"] as const) equal(entry({ kind }), null);
});

test("typed points decide the outcome, on either side of each limit", () => {
  const outcomes = [30, 31, 60, 61, 89, 90].map((points) => outcomeOf(game({ points })));
  deepEqual(outcomes, ["lost_schneider", "lost", "lost", "won", "won", "won_schneider"]);
  equal(outcomeOf(game({ points: 120, outcome: "won_schwarz" })), "won_schwarz");
});

test("matadors and points fit the game that was chosen last", () => {
  const typed = game({ matadors: -7, points: 95 });
  equal(gameToSend({ ...typed, contract: plainContract("grand") }, CHOICES).matadors, -4);
  const { matadors, points, outcome } = gameToSend(
    { ...typed, contract: plainContract("null") },
    CHOICES,
  );
  deepEqual([matadors, points, outcome], [0, null, "won"]);
});

test("a field that holds no number blocks the line", () => {
  equal(isMistyped({ ...A_RAMSCH, points: [70, Number.NaN, 40] }), true);
  equal(isMistyped(A_RAMSCH), false);
});

test("the dealer sits out at four, and with the third player at five", () => {
  deepEqual(playingWith(7, [7, 1, 2]), [1, 2, 7]);
  deepEqual(playingWith(7, [7, 1, 2, 3]), [1, 2, 3]);
  deepEqual(playingWith(7, [7, 1, 2, 3, 4]), [1, 2, 4]);
});
