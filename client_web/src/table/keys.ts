import { signal } from "@preact/signals";
import { Shelf } from "../platform/storage";
import type { TableRoute } from "../state/route";

interface Known {
  invitation: string;
  watch: string;
}

const shelf = new Shelf<Known>("tables", 100);

/** A table's keys. The server keeps only their digests, so the browser has to remember them. */
export class Keys {
  readonly known = signal<Partial<Known>>({});

  constructor(private readonly route: TableRoute) {
    this.known.value = shelf.get(route.table);
  }

  get toEnter(): string | undefined {
    const { invitation, watch } = this.known.value;
    const seatKey = this.route.page === "seat" ? this.route.seatKey : undefined;
    return this.route.key ?? invitation ?? watch ?? seatKey;
  }

  /** A link does not say which kind of key it holds; the server's answer does. */
  learn(watch: string | null): void {
    if (watch === null) return;
    const { table, key } = this.route;
    const invitation = this.known.value.invitation ?? (key === watch ? undefined : key);
    shelf.update(table, { watch, invitation });
    this.known.value = { watch, invitation };
  }
}
