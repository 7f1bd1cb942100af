import text from "#text/learn";
import type * as P from "../generated/protocol";
import { adviceInWords } from "../text/practice";

/** A lead of up to this many percentage points does not explain why an answer is the best. */
const CLOSE = 5;

/** Compares chances only if they favour the answer, which may be a riskier game of higher value. */
export function oddsInWords(
  { chance, other, other_chance }: NonNullable<P.PuzzleJudged["odds"]>,
  kind: P.Puzzle["kind"],
): string {
  if (kind === "bid") return text.chanceOfGame(chance);
  if (chance <= other_chance + CLOSE) return text.morePoints(chance, adviceInWords(other));
  return text.chances(chance, adviceInWords(other), other_chance);
}
