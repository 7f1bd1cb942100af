// Requests that outlive the page: games entered without a connection, for a sheet or a room's list.
// Each names the revision that it must follow, so the server takes it once, in order, or not at all.
import { computed, signal } from "@preact/signals";
import { randomHex } from "../platform/random";
import { hasUnsaved, load, loadAll, remove, save } from "../platform/storage";
import { type Question, type Reason, server } from "./server";

/** Why the user must check an entry again. Later entries are not sent until then. */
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

/** The list's revision and the count of dropped entries at the time a form opened. */
export interface Seen {
  revision: number | null;
  drops: number;
}

export interface Destination<T> {
  /** Why the entry cannot follow `revision`. If the list is past it, null: the server decides. */
  check(typed: T, revision: number, signal: AbortSignal): Promise<Problem | null>;
  request(typed: T, revision: number): Question<"edit_sheet" | "room_act">;
}

// Each entry has its own storage key: two tabs rewriting one shared value could lose an entry.
const PREFIX = "waiting.";
/** Key of the count of dropped or moved entries. A change makes an open form's revision invalid. */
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

/** The count of drops when `allWaiting` was last read. Both lag behind another tab's changes. */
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

  /** Call it when a form opens on the list at `revision`, to add an entry or replace `instead`. */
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
    // Retries a refused first entry: the cause may be gone, or an earlier try may have been stored
    // after all. The request id makes the repeat safe.
    const [held] = this.stored();
    if (held?.problem && held.revision !== null) this.setProblem(held, undefined);
    for (;;) {
      await this.until(([first]) => first !== undefined && !first.problem, signal);
      if (signal.aborted) return;
      const [entry] = this.stored();
      if (!entry || entry.problem) {
        rereadWaiting();
        continue;
      }
      const problem = await this.send(entry, destination, signal);
      if (problem) this.setProblem(entry, problem);
      else remove(PREFIX + entry.id);
      rereadWaiting();
    }
  }

  private async send(entry: Waiting<T>, to: Destination<T>, signal: AbortSignal) {
    const { id, typed, revision } = entry;
    if (revision === null) return STALE;
    const problem = await to.check(typed, revision, signal);
    // Another tab may have discarded the entry meanwhile.
    if (problem || !this.stored().some((each) => each.id === id)) return problem;
    const answer = await server.ask(to.request(typed, revision), { id, signal });
    return answer.type === "error" ? answer.reason : null;
  }

  private setProblem({ id }: Waiting<T>, problem: Problem | undefined): void {
    const entry = this.stored().find((each) => each.id === id);
    if (entry && entry.revision !== null) save(PREFIX + id, { ...entry, problem });
    rereadWaiting();
  }

  /** Later entries lose their revisions, or one might be stored after someone else's game. */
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
