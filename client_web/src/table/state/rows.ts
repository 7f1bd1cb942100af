import { signal } from "@preact/signals";
import type { Row, View } from "../../generated/protocol";
import { server } from "../../net/server";
import { latestFinishedDeal } from "./view-facts";

/** The score rows of the series on screen. Fetches only rows that did not arrive in a review. */
export class Rows {
  readonly all = signal<Row[]>([]);
  private first = 0;
  private last = 0;
  private isFetching = false;

  follow(view: View): void {
    if (view.first_deal !== this.first) this.all.value = [];
    this.first = view.first_deal;
    this.last = latestFinishedDeal(view);
    if (view.review) this.append([view.review.row]);
    if (!this.isFetching) void this.fetchMissing();
  }

  private get next(): number {
    return this.first + this.all.value.length;
  }

  /** Rows beyond the game on screen are left out, or the list would give away its end. */
  private append(rows: Row[]): boolean {
    const fresh = rows.filter(({ number }) => number >= this.next && number <= this.last);
    if (fresh[0]?.number !== this.next) return false;
    this.all.value = [...this.all.value, ...fresh];
    return true;
  }

  private async fetchMissing(): Promise<void> {
    this.isFetching = true;
    while (this.next <= this.last) {
      const answer = await server.ask({ type: "get_rows", first: this.next });
      if (answer.type === "error" || !this.append(answer.rows)) break;
    }
    this.isFetching = false;
  }
}
