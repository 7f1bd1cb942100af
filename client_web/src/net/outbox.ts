// Requests that outlive the page: games entered without a connection, for a sheet or a room's list.
// Each names the revision that it must follow, so the server takes it once, in order, or not at all.
import { computed, signal } from "@preact/signals";
import { randomHex } from "../platform/random";
import { hasUnsaved, load, loadAll, remove, save } from "../platform/storage";
import { type Question, type Reason, server } from "./server";

/** Why an entry has to be looked at again. Those behind it wait for that. */
export type Problem = Reason | "other_dealer" | "other_company" | "earlier_dropped";

export interface Waiting<T> {
  /** The request's id, the same however often and from whichever tab it is sent. */
  id: string;
  /** The name of its outbox. */
  list: string;
  order: number;
  /** The revision that it follows. Null if that is no longer known: it is then never sent. */
  revision: number | null;
  typed: T;
  problem?: Problem;
}

/** What a person had before them when their form opened. */
export interface Seen {
  revision: number | null;
  drops: number;
}

export interface Destination<T> {
  /** Why the entry does not fit the list as it is at this revision, if the list is at it. */
  check(typed: T, revision: number, signal: AbortSignal): Promise<Problem | null>;
  request(typed: T, revision: number): Question<"edit_sheet" | "room_act">;
}

// One key an entry, since two tabs that rewrote a shared value at once could lose an entry.
const PREFIX = "waiting.";
/** Counts the entries that were dropped or moved, on which an open form may have counted. */
const DROPS = "waiting-drops";
const STALE: Reason = { type: "stale" };

const drops = () => load<number>(DROPS) ?? 0;

function loadWaiting(): Waiting<unknown>[] {
  return loadAll<Waiting<unknown>>(PREFIX).sort(
    (one, other) => one.order - other.order || one.id.localeCompare(other.id),
  );
}

/** The entries of all lists and all tabs. */
export const allWaiting = signal(loadWaiting());

/** The count that goes with `allWaiting`, which hears late of another tab's changes. */
let dropsShown = drops();

function rereadWaiting(): void {
  dropsShown = drops();
  const stored = loadWaiting();
  if (JSON.stringify(stored) !== JSON.stringify(allWaiting.peek())) allWaiting.value = stored;
}

export function forgetWaiting(): void {
  for (const { id } of loadWaiting()) remove(PREFIX + id);
  rereadWaiting();
}

/** The waiting entries of one list. */
export class Outbox<T> {
  readonly entries = computed(
    () => allWaiting.value.filter(({ list }) => list === this.list) as Waiting<T>[],
  );

  /** `list` is the address of the list's page. */
  constructor(readonly list: string) {}

  /** Call it when a form opens on the list at `revision`, for a new entry or to check `instead`. */
  see(revision: number, instead?: Waiting<T>): Seen {
    const last = instead ? undefined : this.entries.peek().at(-1);
    if (!last) return { revision, drops: dropsShown };
    return { revision: last.revision === null ? null : last.revision + 1, drops: dropsShown };
  }

  /** Adds an entry, or replaces `instead` with it. */
  put(typed: T, seen: Seen, instead?: Waiting<T>): Waiting<T> {
    const stored = this.stored();
    const replaced = stored.find(({ id }) => id === instead?.id);
    const isAsSeen = seen.drops === drops() && (replaced !== undefined || !instead);
    const revision = isAsSeen ? seen.revision : null;
    const order = replaced?.order ?? (stored.at(-1)?.order ?? 0) + 1;
    const entry: Waiting<T> = { id: randomHex(8), list: this.list, order, revision, typed };
    if (revision === null) entry.problem = STALE;
    save(PREFIX + entry.id, entry);
    if (replaced) this.drop(replaced, replaced.revision === revision);
    rereadWaiting();
    return entry;
  }

  discard({ id }: Waiting<T>): void {
    const entry = this.stored().find((each) => each.id === id);
    if (entry) this.drop(entry, false);
    rereadWaiting();
  }

  /** Resolves when no entry is left, or the first has a problem. */
  untilSent(): Promise<void> {
    return this.until(([first]) => !first || first.problem !== undefined);
  }

  /** Sends the entries, also later ones, until `signal` is aborted. Call it on each connection. */
  async sendTo(destination: Destination<T>, signal: AbortSignal): Promise<void> {
    // A refusal may have passed, or have hidden that an earlier try arrived. Repeating is safe.
    const [held] = this.stored();
    if (held?.problem && held.revision !== null) this.settle(held, undefined);
    for (;;) {
      await this.until(([first]) => first !== undefined && !first.problem, signal);
      if (signal.aborted) return;
      const [entry] = this.stored();
      if (!entry || entry.problem) {
        rereadWaiting();
        continue;
      }
      const problem = await this.send(entry, destination, signal);
      if (problem) this.settle(entry, problem);
      else remove(PREFIX + entry.id);
      rereadWaiting();
    }
  }

  private async send(entry: Waiting<T>, to: Destination<T>, signal: AbortSignal) {
    const { id, typed, revision } = entry;
    if (revision === null) return STALE;
    const problem = await to.check(typed, revision, signal);
    // Another tab may have given the entry up meanwhile.
    if (problem || !this.stored().some((each) => each.id === id)) return problem;
    const answer = await server.ask(to.request(typed, revision), { id, signal });
    return answer.type === "error" ? answer.reason : null;
  }

  private settle({ id }: Waiting<T>, problem: Problem | undefined): void {
    const entry = this.stored().find((each) => each.id === id);
    if (entry && entry.revision !== null) save(PREFIX + id, { ...entry, problem });
    rereadWaiting();
  }

  /** Later entries counted on this one. Sent as they are, one might follow someone else's game. */
  private drop(entry: Waiting<T>, isReplacedInPlace: boolean): void {
    if (!isReplacedInPlace) {
      save(DROPS, drops() + 1);
      const isStale = typeof entry.problem === "object" && entry.problem.type === "stale";
      const problem = isStale ? STALE : "earlier_dropped";
      for (const later of this.stored().filter(({ order }) => order > entry.order)) {
        save(PREFIX + later.id, { ...later, revision: null, problem });
      }
    }
    remove(PREFIX + entry.id);
  }

  private stored(): Waiting<T>[] {
    return loadWaiting().filter(({ list }) => list === this.list) as Waiting<T>[];
  }

  private until(holds: (entries: Waiting<T>[]) => boolean, signal?: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      function end() {
        queueMicrotask(() => unsubscribe());
        signal?.removeEventListener("abort", end);
        resolve();
      }
      const unsubscribe = this.entries.subscribe((entries) => {
        if (holds(entries) || signal?.aborted) end();
      });
      signal?.addEventListener("abort", end);
    });
  }
}

addEventListener("storage", rereadWaiting);
addEventListener("beforeunload", (event) => {
  if (hasUnsaved(PREFIX)) event.preventDefault();
});
