import { signal } from "@preact/signals";
import type { Reason } from "../net/server";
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

export function report(reason: Reason): void {
  notify(explain(reason));
}
