import { signal } from "@preact/signals";
import type { Answers, Error as Refusal } from "../generated/protocol";
import { isError, type Question, type Reason, type RequestType, server } from "../net/server";
import type { Wording } from "../text/en/refusals";
import { explain } from "../text/refusals";

const SHOWN_MS = 6000;

/** A short message over the page. Each is a new object, so that a repeat is announced again. */
export const notice = signal<{ text: string } | null>(null);
let timer = 0;

export function dismissNotice(): void {
  notice.value = null;
}

export function notify(text: string): void {
  notice.value = { text };
  clearTimeout(timer);
  timer = setTimeout(dismissNotice, SHOWN_MS);
}

export function notifyRefusal(reason: Reason, wording?: Wording): void {
  notify(explain(reason, wording));
}

/** Returns the answer. For a refusal, shows a notice and returns null. */
export function accepted<T extends { type: string }>(
  answer: T | Refusal,
  wording?: Wording,
): T | null {
  if (!isError(answer)) return answer;
  notifyRefusal(answer.reason, wording);
  return null;
}

/** Sends a request, and shows a notice if it is refused. */
export async function perform<T extends RequestType>(
  question: Question<T>,
  onDone: (answer: Answers[T]) => void,
): Promise<void> {
  const answer = accepted<Answers[T]>(await server.ask<T>(question));
  if (answer) onDone(answer);
}
