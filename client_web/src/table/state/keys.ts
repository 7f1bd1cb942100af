import { signal } from "@preact/signals";
import type { View } from "../../generated/protocol";
import { server } from "../../net/server";
import { StoredMap } from "../../platform/storage";
import type { TableRoute } from "../../state/route";

interface Known {
  invitation: string;
  watch: string;
  /** The view's count of voided invitations when `invitation` was fetched. */
  invitations: number;
}

const store = new StoredMap<Known>("tables", 100);

/** A table's keys. The server keeps only their digests, so the browser remembers them. */
export class Keys {
  readonly known = signal<Partial<Known>>({});
  private askedAt: number | null = null;

  constructor(private readonly route: TableRoute) {
    this.known.value = store.get(route.table);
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
    store.update(table, { watch, invitation });
    this.known.value = { ...this.known.value, watch, invitation };
  }

  /** A player whose browser has no valid invitation gets one of its own. */
  async fetchIfMissing({ seat, options, tournament, invitations }: View): Promise<void> {
    const isNeeded = seat !== null && !options.public && !tournament;
    const known = this.known.value;
    const isValid = known.invitation && (known.invitations ?? 0) === invitations;
    if (!isNeeded || this.askedAt === invitations || isValid) return;
    this.askedAt = invitations;
    this.known.value = { watch: known.watch };
    const answer = await server.ask({ type: "get_keys", of: "table" });
    if (answer.type === "error") return;
    this.known.value = {
      invitation: answer.key ?? undefined,
      watch: answer.watch_key,
      invitations,
    };
    store.update(this.route.table, this.known.value);
  }
}
