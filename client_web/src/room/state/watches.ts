import { signal } from "@preact/signals";
import type { ReadRoom, RoomUpdate } from "../../generated/protocol";
import { type Reason, server } from "../../net/server";

export type Query = ReadRoom["query"];
export type QueryPage = RoomUpdate["page"];
export type PageOf<Q extends Query> = Extract<QueryPage, { query: { type: Q["type"] } }>;

interface Watch {
  query: Query;
  show(page: QueryPage): void;
}

/** Compares only the fields asked for, since the server echoes a query with defaults filled in. */
function answers(page: QueryPage, query: Query): boolean {
  const repeated = new Map(Object.entries(page.query));
  return Object.entries(query).every(([field, value]) => repeated.get(field) === value);
}

/** The queries whose results are on screen. The server sends updates for these only. */
export class Watches {
  /** Why the server refused the latest `watch_room`, if it did. */
  readonly refusal = signal<Reason | null>(null);
  private readonly all = new Set<Watch>();
  private isDue = false;

  add(watch: Watch): () => void {
    this.all.add(watch);
    this.renew();
    return () => {
      this.all.delete(watch);
      this.renew();
    };
  }

  receive(page: QueryPage): void {
    for (const { query, show } of this.all) if (answers(page, query)) show(page);
  }

  /** Sends the queries after a timeout, so that one change of screen costs a single request. */
  renew(): void {
    if (this.isDue) return;
    this.isDue = true;
    this.refusal.value = null;
    setTimeout(async () => {
      this.isDue = false;
      const queries = [...this.all].map(({ query }) => query);
      const answer = await server.ask({ type: "watch_room", queries: queries as [] });
      if (!this.isDue) this.refusal.value = answer.type === "error" ? answer.reason : null;
    });
  }
}
