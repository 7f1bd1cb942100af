import { batch, signal } from "@preact/signals";
import type { GroupOf, Keys, SheetRow, SheetShown } from "../../generated/protocol";
import { dropCopy, keepCopy, whenLostUseCopy } from "../../net/copies";
import { type Destination, Outbox } from "../../net/outbox";
import {
  type Follower,
  type Question,
  type Reason,
  type RequestType,
  server,
} from "../../net/server";
import type { Incoming } from "../../net/socket";
import type { Scoring } from "../../net/types";
import { ledgerHere } from "../../state/group-here";
import { hrefOf } from "../../state/route";
import { listed } from "../../text/common";
import { playerName } from "../../text/names";
import type { SheetMove } from "./types";
import type { TypedLine } from "./waiting";

/** The offline copy of a longer sheet has only the totals, since a browser's storage is small. */
const MOST_ROWS_COPIED = 300;

interface Copy {
  shown: SheetShown;
  rows: SheetRow[];
  ledger?: GroupOf["ledger"];
}

/** Whether the viewer may edit. A closed sheet is open only to its owner, after a restoration. */
export const isOpenTo = ({ may_write, is_owner, view }: SheetShown) =>
  may_write && (!view.next || (is_owner && view.restorations > 0));

/** One sheet as this page follows it. */
export class SheetSession implements Follower, Destination<TypedLine> {
  readonly shown = signal<SheetShown | null>(null);
  readonly rows = signal<SheetRow[]>([]);
  readonly failure = signal<Reason | null>(null);
  /** This reader's own way of scoring, if it is not the sheet's. */
  readonly scoring = signal<Scoring | null>(null);
  /** The value of `scoring` once the server has recounted the figures by it. */
  readonly recount = signal<Scoring | null>(null);
  readonly outbox: Outbox<TypedLine>;
  private readonly href: string;
  private ledger: Copy["ledger"];
  private sending = new AbortController();
  private readonly leaving = new AbortController();
  /** Counts the sheet's updates, so that rows requested before the latest update are dropped. */
  private updates = 0;
  /** How many rows are up to date. Later ones stay until replaced, or the page would jump. */
  private current = 0;

  constructor(
    readonly id: string,
    /** Not needed by someone who has opened the sheet before. */
    readonly key?: string,
  ) {
    this.href = hrefOf({ page: "sheet", sheet: id });
    this.outbox = new Outbox(this.href);
  }

  /** Returns a function that stops following. */
  follow(): () => void {
    const unfollow = server.follow(this);
    const stopUsingCopy = whenLostUseCopy<Copy>(this.href, ({ shown, rows, ledger }) => {
      if (this.shown.value) return;
      ledgerHere.value = ledger ?? "list";
      this.rows.value = rows;
      this.shown.value = shown;
    });
    return () => {
      unfollow();
      stopUsingCopy();
      this.leaving.abort();
      this.sending.abort();
    };
  }

  /** Requests do not name their sheet, so none may be sent again once the page shows another. */
  ask<T extends RequestType>(question: Question<T>) {
    return server.ask<T>(question, { signal: this.leaving.signal });
  }

  async enter(): Promise<void> {
    this.sending.abort();
    const sending = new AbortController();
    this.sending = sending;
    const link = { sheet: this.id, key: this.key, scoring: this.scoring.peek() };
    const answer = await this.ask({ type: "follow_sheet", ...link });
    this.failure.value = answer.type === "error" ? answer.reason : null;
    if (answer.type === "error") return this.forgetIfShutOut(answer.reason);
    this.recount.value = link.scoring;
    if (answer.may_write) void this.outbox.sendTo(this, sending.signal);
  }

  receive(message: Incoming): void {
    if (message.type === "error" && !message.id && message.reason.type === "no_such_table") {
      this.failure.value = message.reason;
      this.forgetIfShutOut(message.reason);
    }
    if (message.type === "group_of") {
      this.ledger = message.ledger;
      if (this.shown.value) this.keepCopy();
    }
    if (message.type !== "sheet" || message.sheet !== this.id) return;
    batch(() => {
      this.shown.value = message;
      this.rows.value = this.rows.value.slice(0, message.view.lines);
      this.current = Math.min(this.current, message.kept);
    });
    this.keepCopy();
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

  /** Sends the move after the waiting lines. Resolves to the reason if it was refused. */
  async edit(shown: number, move: SheetMove): Promise<Reason | null> {
    const seen = this.outbox.see(shown);
    await this.outbox.untilSent();
    const haveArrived =
      !this.outbox.entries.value[0] && seen.drops === this.outbox.see(shown).drops;
    const revision = haveArrived ? (seen.revision ?? shown) : shown;
    const answer = await this.ask({ type: "edit_sheet", revision, move });
    return answer.type === "error" ? answer.reason : null;
  }

  async check({ move, draft }: TypedLine, revision: number, signal: AbortSignal) {
    // Catch up: another tab may have written the previous line, whose update has not arrived yet.
    if ((this.shown.value?.view.revision ?? 0) < revision) {
      const link = { sheet: this.id, key: this.key, scoring: this.scoring.peek() };
      await server.ask({ type: "follow_sheet", ...link }, { signal });
    }
    const view = this.shown.value?.view;
    if (!view || view.revision < revision) return { type: "stale" } as const;
    // At a later revision the server decides, since the line may be on the sheet already.
    const isOther =
      view.revision === revision && draft.dealer === null && move.dealer !== view.dealer;
    return isOther ? "other_dealer" : null;
  }

  request({ move }: TypedLine, revision: number) {
    return { type: "edit_sheet", revision, move } as const;
  }

  private forgetIfShutOut(reason: Reason): void {
    if (reason.type === "no_such_table") dropCopy(this.href);
  }

  private keepCopy(): void {
    const shown = this.shown.value;
    if (!shown?.may_write || shown.view.next) {
      dropCopy(this.href);
      return;
    }
    if (this.scoring.value) return;
    const { view } = shown;
    const rows = view.lines > MOST_ROWS_COPIED ? [] : this.rows.value.slice(0, this.current);
    const title = listed(view.seated.map((player) => playerName(view, player)));
    const copy: Copy = { shown: { ...shown, watch_key: null }, rows, ledger: this.ledger };
    keepCopy(this.href, copy, title);
  }

  private async fetchRows(updates: number, lines: number): Promise<void> {
    while (this.current < lines) {
      const page = await this.ask({ type: "get_sheet_rows", first: this.current + 1 });
      if (updates !== this.updates || page.type === "error" || page.rows.length === 0) return;
      const rows = [...this.rows.value];
      rows.splice(this.current, page.rows.length, ...page.rows);
      this.current += page.rows.length;
      this.rows.value = rows;
      if (this.current >= lines) this.keepCopy();
    }
  }
}
