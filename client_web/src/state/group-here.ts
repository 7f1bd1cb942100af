import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { GetGroupOf, GroupOf, SheetOptions } from "../generated/protocol";
import { server } from "../net/server";

export interface GroupHere {
  group: string;
  name: string;
  call_link: string;
}

/** The viewer's group that the table, sheet or room on screen belongs to. */
export const groupHere = signal<GroupHere | null>(null);

/** Where the money of the list on screen is settled. A guest is told this too. */
export const ledgerHere = signal<GroupOf["ledger"]>("list");

/** The rules and stake of the list that is being taken into a group, for founding one. */
export const broughtTerms = signal<SheetOptions | null>(null);

/** Keeps `groupHere` for as long as the calling page is shown. A null `source` leaves it alone. */
export function useGroupOf(kind: GetGroupOf["kind"], source: string | null): void {
  useEffect(() => {
    if (!source) return;
    const leaving = new AbortController();
    async function enter() {
      const question = { type: "get_group_of", kind, source: source as string } as const;
      const answer = await server.ask(question, { signal: leaving.signal });
      if (answer.type !== "group_of") return;
      const { group, name = "", call_link = "", ledger } = answer;
      groupHere.value = group === null ? null : { group, name, call_link };
      ledgerHere.value = ledger;
    }
    const unfollow = server.follow({
      enter,
      receive: ({ type }) => type === "group_of_changed" && enter(),
    });
    // The viewer may have joined the group, or its call changed, while the page was left open.
    document.addEventListener("visibilitychange", () => document.hidden || enter(), leaving);
    return () => {
      unfollow();
      leaving.abort();
      groupHere.value = null;
      ledgerHere.value = "list";
    };
  }, [source]);
}
