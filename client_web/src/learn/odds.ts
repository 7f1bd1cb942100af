import text from "#text/learn";
import type * as P from "../generated/protocol";
import { adviceInWords } from "../text/practice";

/** Chances this close do not explain why an answer is clearly the best. */
const CLOSE = 5;

/** A dearer game can be the answer at a lower chance, and then the chances would speak against it. */
export function oddsInWords(
  { chance, other, other_chance }: NonNullable<P.PuzzleJudged["odds"]>,
  kind: P.Puzzle["kind"],
): string {
  if (kind === "bid") return text.chanceOfGame(chance);
  if (chance <= other_chance + CLOSE) return text.morePoints(chance, adviceInWords(other));
  return text.chances(chance, adviceInWords(other), other_chance);
}
