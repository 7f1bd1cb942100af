import { signal } from "@preact/signals";
import type { SheetView, WriteLine } from "../../generated/protocol";
import type { Reason } from "../../net/server";
import { load, save } from "../../platform/storage";
import type { LineDraft } from "./line-draft";

/** A new line that was saved, and is not known to be on the sheet. */
export interface WaitingLine {
  /** The request's id, so that the line counts once however often it is sent. */
  id: string;
  /** The sheet's revision when the line was typed. */
  revision: number;
  move: WriteLine;
  draft: LineDraft;
  /** Why it has to be looked at again. The lines behind it wait for that. */
  problem?: Reason | "other_dealer";
}

/** What the browser keeps of a sheet's outbox, since a phone closes pages without asking. */
interface Kept {
  lines: WaitingLine[];
  raised: number[];
}

const loadKept = () => load<Record<string, Kept>>("outboxes") ?? {};

interface Sender {
  readonly shown: { readonly value: { view: SheetView } | null };
  edit(revision: number, move: WriteLine, id: string): Promise<Reason | null>;
}

/** Who deals after the waiting lines, if the deal goes round. It is checked before sending. */
export function dealerAfter(waiting: WaitingLine[], { dealer, seated }: SheetView): number {
  const last = waiting.at(-1)?.move.dealer ?? null;
  return last === null ? dealer : (seated[(seated.indexOf(last) + 1) % seated.length] ?? dealer);
}

/** Sends a sheet's new lines one by one, and keeps each until it is written or given up. */
export class Outbox {
  readonly lines = signal<WaitingLine[]>([]);
  /** The revisions on which this outbox has written a line. */
  private readonly raised = new Set<number>();
  private sender: Sender | null = null;
  private sending: Promise<void> = Promise.resolve();

  constructor(private readonly sheet: string) {
    const kept = loadKept()[sheet];
    this.lines.value = kept?.lines ?? [];
    for (const revision of kept?.raised ?? []) this.raised.add(revision);
  }

  /** Null stops the sending. The last sender's open request must then stay unanswered. */
  sendBy(sender: Sender | null): void {
    if (sender === this.sender) return;
    this.sender = sender;
    this.sending = Promise.resolve();
    void this.send();
  }

  /** Adds the line, or replaces `instead` with it. */
  put(line: WaitingLine, instead?: WaitingLine): void {
    const lines = this.lines.value;
    const isThere = lines.some(({ id }) => id === instead?.id);
    this.store(
      isThere ? lines.map((each) => (each.id === instead?.id ? line : each)) : [...lines, line],
    );
    void this.send();
  }

  discard(line: WaitingLine): void {
    this.store(this.lines.value.filter(({ id }) => id !== line.id));
    void this.send();
  }

  /** Skips the revisions made by this outbox, so that only others' changes make a line stale. */
  caughtUp(revision: number): number {
    return this.raised.has(revision) ? this.caughtUp(revision + 1) : revision;
  }

  /** Resolves when no line is left, or the first has a problem. */
  send(): Promise<void> {
    this.sending = this.sending.then(() => this.sendAll());
    return this.sending;
  }

  private async sendAll(): Promise<void> {
    for (;;) {
      const [line] = this.lines.value;
      const view = this.sender?.shown.value?.view;
      if (!line || line.problem || !view || !this.sender) return;
      const revision = this.caughtUp(line.revision);
      // At another revision the server decides, since the line may be on the sheet already.
      const hasOtherDealer =
        revision === view.revision &&
        line.draft.dealer === null &&
        line.move.dealer !== view.dealer;
      const problem = hasOtherDealer
        ? "other_dealer"
        : await this.sender.edit(revision, line.move, line.id);
      const behind = this.lines.value.filter(({ id }) => id !== line.id);
      if (!problem) this.raised.add(revision);
      this.store(problem ? [{ ...line, problem }, ...behind] : behind);
    }
  }

  private store(lines: WaitingLine[]): void {
    const { [this.sheet]: kept, ...otherSheets } = loadKept();
    const own = new Set(this.lines.value.map(({ id }) => id));
    const all = [...(kept?.lines ?? []).filter(({ id }) => !own.has(id)), ...lines];
    const raised = [...new Set([...(kept?.raised ?? []), ...this.raised])];
    this.lines.value = lines;
    // Other tabs may have lines of their own there.
    save("outboxes", {
      ...otherSheets,
      ...(all.length && { [this.sheet]: { lines: all, raised } }),
    });
  }
}

const outboxes = new Map<string, Outbox>();

/** An outbox outlives its sheet's page, so that no line is lost on going to another page. */
export function outboxOf(sheet: string): Outbox {
  const outbox = outboxes.get(sheet) ?? new Outbox(sheet);
  outboxes.set(sheet, outbox);
  return outbox;
}

addEventListener("beforeunload", (event) => {
  if ([...outboxes.values()].some(({ lines }) => lines.value.length > 0)) event.preventDefault();
});
