import { batch, signal } from "@preact/signals";
import type { Keys, SheetRow, SheetShown } from "../../generated/protocol";
import {
  type Follower,
  type Question,
  type Reason,
  type RequestType,
  server,
} from "../../net/server";
import type { Incoming } from "../../net/socket";
import type { Scoring } from "../../net/types";
import { type Outbox, outboxOf } from "./outbox";
import type { SheetMove } from "./types";

/** One sheet as this page follows it. */
export class SheetSession implements Follower {
  readonly shown = signal<SheetShown | null>(null);
  readonly rows = signal<SheetRow[]>([]);
  readonly failure = signal<Reason | null>(null);
  /** This reader's own way of scoring, if it is not the sheet's. */
  readonly scoring = signal<Scoring | null>(null);
  /** The same, once the figures on the page are counted by it. */
  readonly recount = signal<Scoring | null>(null);
  readonly outbox: Outbox;
  private readonly leaving = new AbortController();
  /** Counts the updates, so that rows asked for before the latest are dropped. */
  private updates = 0;
  /** How many rows are up to date. Later ones stay until replaced, or the page would jump. */
  private current = 0;

  constructor(
    readonly id: string,
    /** Not needed by someone who has opened the sheet before. */
    readonly key?: string,
  ) {
    this.outbox = outboxOf(id);
  }

  /** Returns a function that stops following. */
  follow(): () => void {
    const unfollow = server.follow(this);
    return () => {
      unfollow();
      this.leaving.abort();
      this.outbox.sendBy(null);
    };
  }

  /** Requests do not name their sheet, so none may be sent again once the page shows another. */
  ask<T extends RequestType>(question: Question<T>, id?: string) {
    return server.ask<T>(question, { id, signal: this.leaving.signal });
  }

  async enter(): Promise<void> {
    const link = { sheet: this.id, key: this.key, scoring: this.scoring.peek() };
    const answer = await this.ask({ type: "follow_sheet", ...link });
    this.failure.value = answer.type === "error" ? answer.reason : null;
    if (answer.type === "error") return;
    this.recount.value = link.scoring;
    if (answer.may_write) this.outbox.sendBy(this);
  }

  receive(message: Incoming): void {
    if (message.type === "error" && !message.id && message.reason.type === "no_such_table") {
      this.failure.value = message.reason;
    }
    if (message.type !== "sheet" || message.sheet !== this.id) return;
    batch(() => {
      this.shown.value = message;
      this.rows.value = this.rows.value.slice(0, message.view.lines);
      this.current = Math.min(this.current, message.kept);
    });
    void this.fetchRows(++this.updates, message.view.lines);
  }

  /** The keys to pass on: those of the link, or else this browser's own. */
  async keysToShare(): Promise<Pick<Keys, "key" | "watch_key"> | Reason> {
    const watch_key = this.shown.value?.watch_key;
    if (this.key && watch_key) return { key: this.key, watch_key };
    const answer = await this.ask({ type: "get_keys", of: "sheet" });
    return answer.type === "error" ? answer.reason : answer;
  }

  isCurrent({ row }: SheetRow): boolean {
    return row.number <= this.current;
  }

  scoreBy(scoring: Scoring | null): void {
    this.scoring.value = scoring;
    void this.enter();
  }

  /** Resolves to why the move was refused, if it was. */
  async edit(revision: number, move: SheetMove, id?: string): Promise<Reason | null> {
    const answer = await this.ask({ type: "edit_sheet", revision, move }, id);
    return answer.type === "error" ? answer.reason : null;
  }

  private async fetchRows(updates: number, lines: number): Promise<void> {
    while (this.current < lines) {
      const page = await this.ask({ type: "get_sheet_rows", first: this.current + 1 });
      if (updates !== this.updates || page.type === "error" || page.rows.length === 0) return;
      const rows = [...this.rows.value];
      rows.splice(this.current, page.rows.length, ...page.rows);
      this.current += page.rows.length;
      this.rows.value = rows;
    }
  }
}
