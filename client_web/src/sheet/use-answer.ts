import { useEffect, useState } from "preact/hooks";
import type * as P from "../generated/protocol";
import { server } from "../net/server";
import type { Rules } from "./types";

const TRY_AGAIN_MS = 1000;

/** The answer to the latest question; until it comes, the one before. */
function useAnswer<A extends { type: string }>(question: unknown, ask: () => Promise<A | P.Error>) {
  const [answer, setAnswer] = useState<A | P.Error | null>(null);
  useEffect(() => {
    let isWanted = true;
    async function fetchAnswer() {
      const received = await ask();
      if (!isWanted) return;
      const isTooFast = "reason" in received && received.reason.type === "over_limit";
      if (isTooFast) setTimeout(fetchAnswer, TRY_AGAIN_MS);
      else setAnswer(received);
    }
    void fetchAnswer();
    return () => {
      isWanted = false;
    };
  }, [JSON.stringify(question)]);
  return answer;
}

export function useCalculation(question: Omit<P.Calculate, "id" | "type">) {
  return useAnswer<P.Calculated>(question, () => server.ask({ type: "calculate", ...question }));
}

export function useChoices(rules: Rules): P.Choices | null {
  const answer = useAnswer<P.Choices>(rules, () => server.ask({ type: "get_choices", rules }));
  return answer?.type === "choices" ? answer : null;
}
