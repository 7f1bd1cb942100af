import { useEffect, useState } from "preact/hooks";
import type { Review } from "../generated/protocol";
import { server } from "../net/server";
import { report } from "../state/notice";

/** Fetches a finished game. Until it has come, the one fetched before stays. */
export function useReview(number: number): Review | null {
  const [review, setReview] = useState<Review | null>(null);
  useEffect(() => {
    if (number < 1) return;
    void server.ask({ type: "get_review", number }).then((answer) => {
      if (answer.type === "error") report(answer.reason);
      else setReview(answer.review);
    });
  }, [number]);
  return review;
}
