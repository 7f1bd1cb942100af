import type { Review } from "../generated/protocol";
import { useFetched } from "../net/use-answer";
import { accepted } from "../state/notice";

/** Fetches a finished game. Until it arrives, returns the game fetched before. */
export function useReview(number: number): Review | null {
  return useFetched(
    async (ask) => {
      if (number < 1) return null;
      return accepted(await ask({ type: "get_review", number }))?.review ?? null;
    },
    [number],
  ).latest;
}
