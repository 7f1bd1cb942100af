import { useEffect, useState } from "preact/hooks";
import { type AnswerTo, type Question, type RequestType, server } from "./server";

export type Ask = <T extends RequestType>(question: Question<T>) => Promise<AnswerTo<T>>;

interface Fetched<T> {
  /** The answer for the current inputs, or null until it arrives. */
  answer: T | null;
  /** The most recent answer, which may be for earlier inputs. */
  latest: T | null;
}

/**
 * Runs `fetch` whenever one of the `inputs` or the user's identity changes. The previous run
 * is then aborted, so its late answer cannot replace a newer one. A null result is ignored.
 */
export function useFetched<T>(
  fetch: (ask: Ask) => Promise<T | null>,
  inputs: unknown[],
): Fetched<T> {
  const secret = server.secret.value;
  const key = JSON.stringify([secret, inputs]);
  const [got, setGot] = useState<{ key: string; value: T } | null>(null);
  useEffect(() => {
    // A new visitor has no secret until the socket has opened.
    if (!secret) return;
    const run = new AbortController();
    void fetch((question) => server.ask(question, { signal: run.signal })).then((value) => {
      if (value !== null && !run.signal.aborted) setGot({ key, value });
    });
    return () => run.abort();
  }, [key]);
  return { answer: got?.key === key ? got.value : null, latest: got?.value ?? null };
}

/** `useFetched` for a single question. Null asks nothing. */
export function useAnswer<T extends RequestType>(
  question: Question<T> | null,
  ...inputs: unknown[]
) {
  return useFetched(async (ask) => question && ask<T>(question), [question, ...inputs]);
}
