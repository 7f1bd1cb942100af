import type { Choices, DescribedGame, HouseRules, RamschEntry } from "../../generated/protocol";
import { gameToSend, hasBadNumber, typedGame } from "./game-draft";
import { type Entry, FIRST_GAME } from "./types";

export type Kind = "game" | "passed" | "ramsch" | "score";
export type ByPlayer = Record<number, number>;
type Three = [number, number, number];

/** All that was typed for a line. Figures are by player, so that the dealer can be changed. */
export interface LineDraft {
  kind: Kind | null;
  declarer: number | null;
  game: DescribedGame;
  ramschPoints: ByPlayer;
  withoutTrick: number[];
  lastTrick: number | null;
  pushes: number;
  knocks: number;
  scores: ByPlayer;
  areRamschScores: boolean;
  /** These two are null unless they are set by hand. */
  dealer: number | null;
  bocks: number | null;
  currentTerms: boolean;
}

export const BLANK_DRAFT: LineDraft = {
  kind: null,
  declarer: null,
  game: FIRST_GAME,
  ramschPoints: {},
  withoutTrick: [],
  lastTrick: null,
  pushes: 0,
  knocks: 0,
  scores: {},
  areRamschScores: false,
  dealer: null,
  bocks: null,
  currentTerms: false,
};

export const hasRamsch = (rules: HouseRules) => Boolean(rules.all_pass || rules.after_bock);
export const hasPushes = (rules: HouseRules) =>
  [rules.all_pass, rules.after_bock].includes("schieberamsch");

export function draftOf(entry: Entry, playing: number[]): LineDraft {
  const playerAt = (position: number) => playing[position] ?? 0;
  const byPlayer = (figures: number[]) =>
    Object.fromEntries(figures.map((figure, position) => [playerAt(position), figure]));
  switch (entry.type) {
    case "game_entry":
      return {
        ...BLANK_DRAFT,
        kind: "game",
        declarer: entry.declarer,
        game: typedGame(entry.game),
      };
    case "ramsch_entry":
      return {
        ...BLANK_DRAFT,
        kind: "ramsch",
        ramschPoints: byPlayer(entry.points),
        withoutTrick: entry.without_trick.map(playerAt),
        lastTrick: entry.last_trick === null ? null : playerAt(entry.last_trick),
        pushes: entry.pushes,
        knocks: entry.knocks,
      };
    case "score_entry": {
      const areRamschScores = entry.ramsch ?? false;
      return { ...BLANK_DRAFT, kind: "score", scores: byPlayer(entry.scores), areRamschScores };
    }
    default:
      return { ...BLANK_DRAFT, kind: "passed" };
  }
}

/** The draft's declarer, or the players for whom it has a figure. */
export function playersIn({ kind, declarer, ramschPoints, scores }: LineDraft): number[] {
  if (kind === "game") return declarer === null ? [] : [declarer];
  const figures = kind === "ramsch" ? ramschPoints : kind === "score" ? scores : {};
  return Object.entries(figures).flatMap(([player, figure]) => (figure === 0 ? [] : +player));
}

/** The players with no points, who may have taken no trick. Empty until somebody has points. */
export function playersWithoutPoints({ ramschPoints }: LineDraft, playing: number[]): number[] {
  const players = playing.filter((player) => (ramschPoints[player] ?? 0) === 0);
  return players.length < playing.length ? players : [];
}

/** The entry made from only those fields that the form shows. Null while it is incomplete. */
export function entryOf(
  draft: LineDraft,
  playing: number[],
  rules: HouseRules,
  choices: Choices | null,
): Entry | null {
  const { kind, declarer } = draft;
  const inOrder = (figures: ByPlayer) => playing.map((player) => figures[player] ?? 0) as Three;
  if (kind === "game" && declarer !== null && choices) {
    return { type: "game_entry", declarer, game: gameToSend(draft.game, choices) };
  }
  if (kind === "ramsch") {
    const lastTrick = playing.indexOf(draft.lastTrick ?? -1);
    return {
      type: "ramsch_entry",
      points: inOrder(draft.ramschPoints),
      without_trick: playersWithoutPoints(draft, playing)
        .filter((player) => draft.withoutTrick.includes(player))
        .map((player) => playing.indexOf(player)) as RamschEntry["without_trick"],
      last_trick: rules.skat_to_last_trick && lastTrick >= 0 ? lastTrick : null,
      pushes: hasPushes(rules) ? draft.pushes : 0,
      knocks: rules.knocking ? draft.knocks : 0,
    };
  }
  if (kind === "score" && (draft.areRamschScores || playersIn(draft).length > 0)) {
    return { type: "score_entry", scores: inOrder(draft.scores), ramsch: draft.areRamschScores };
  }
  return kind === "passed" ? { type: "passed_entry" } : null;
}

export function isMistyped(entry: Entry): boolean {
  if (entry.type === "game_entry") return hasBadNumber(entry.game);
  if (entry.type === "ramsch_entry") return entry.points.some(Number.isNaN);
  return entry.type === "score_entry" && entry.scores.some(Number.isNaN);
}
