import { useEffect, useRef, useState } from "preact/hooks";
import type * as P from "../../generated/protocol";
import { type Answers, type Question, server } from "../../net/server";
import type { Rules } from "./types";

const TRY_AGAIN_MS = 1000;

/** `answer` is to this very question, or null. `latest` may be to an earlier one. */
export function useAnswer<T extends keyof Answers>(question: (Question & { type: T }) | null) {
  const asked = JSON.stringify(question);
  const [got, setGot] = useState<{ asked: string; answer: Answers[T] | P.Error } | null>(null);
  useEffect(() => {
    if (!question) return;
    const superseded = new AbortController();
    const fetchAnswer = async () => {
      const answer = await server.ask<T>(question, { signal: superseded.signal });
      const isTooFast = "reason" in answer && answer.reason.type === "over_limit";
      if (isTooFast) setTimeout(fetchAnswer, TRY_AGAIN_MS);
      else setGot({ asked, answer });
    };
    void fetchAnswer();
    return () => superseded.abort();
  }, [asked]);
  return { answer: got?.asked === asked ? got.answer : null, latest: got?.answer ?? null };
}

const knownChoices = new Map<string, P.Choices>();

/** Asks once for each set of rules. Until the answer comes, the choices before it stay. */
export function useChoices(rules: Rules): P.Choices | null {
  const key = JSON.stringify(rules);
  const { answer } = useAnswer(knownChoices.has(key) ? null : { type: "get_choices", rules });
  if (answer?.type === "choices") knownChoices.set(key, answer);
  const last = useRef<P.Choices | null>(null);
  last.current = knownChoices.get(key) ?? last.current;
  return last.current;
}
