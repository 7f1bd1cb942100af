import { batch, signal } from "@preact/signals";
import type { SheetRow, SheetShown } from "../generated/protocol";
import { type Reason, server } from "../net/server";
import type { Incoming } from "../net/socket";
import type { Scoring } from "../ui/list/score-list";
import { rememberSheet } from "./recent";
import type { SheetMove } from "./types";

/** One sheet as this page follows it. */
export class SheetSession {
  readonly shown = signal<SheetShown | null>(null);
  readonly rows = signal<SheetRow[]>([]);
  readonly failure = signal<Reason | null>(null);
  /** This reader's own way of scoring, if it is not the sheet's. */
  readonly scoring = signal<Scoring | null>(null);
  /** Counts the news, so that rows asked for before the latest are not taken for current. */
  private news = 0;
  /** The rows after these are old. They stay until replaced, or the page would jump. */
  private current = 0;

  constructor(
    readonly id: string,
    readonly key: string,
  ) {}

  async enter(): Promise<void> {
    const link = { sheet: this.id, key: this.key, scoring: this.scoring.peek() };
    const answer = await server.ask({ type: "follow_sheet", ...link });
    this.failure.value = answer.type === "error" ? answer.reason : null;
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
    rememberSheet(message, this.key);
    void this.fetchRows(++this.news, message.view.lines);
  }

  isCurrent({ row }: SheetRow): boolean {
    return row.number <= this.current;
  }

  scoreBy(scoring: Scoring): void {
    this.scoring.value = scoring === this.shown.value?.view.options.scoring ? null : scoring;
    void this.enter();
  }

  /** Resolves to why the move was refused, if it was. */
  async edit(revision: number, move: SheetMove): Promise<Reason | null> {
    const answer = await server.ask({ type: "edit_sheet", revision, move });
    return answer.type === "error" ? answer.reason : null;
  }

  private async fetchRows(news: number, lines: number): Promise<void> {
    while (this.current < lines) {
      const page = await server.ask({ type: "get_sheet_rows", first: this.current + 1 });
      if (news !== this.news || page.type === "error" || page.rows.length === 0) return;
      const rows = [...this.rows.value];
      rows.splice(this.current, page.rows.length, ...page.rows);
      this.current += page.rows.length;
      this.rows.value = rows;
    }
  }
}
