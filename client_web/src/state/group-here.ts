import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { GetGroupOf, GroupOf, SheetOptions } from "../generated/protocol";
import { server } from "../net/server";

type GroupHere = GroupOf & { group: string };

/** The viewer's group that the table, sheet or room on screen belongs to. */
export const groupHere = signal<GroupHere | null>(null);

/** Where the money of the list on screen is settled. Known also to viewers outside the group. */
export const ledgerHere = signal<GroupOf["ledger"]>("list");

/** The terms of the list being added to a group. They prefill the form for founding a group. */
export const broughtTerms = signal<SheetOptions | null>(null);

function show(answer: Partial<GroupOf> & Pick<GroupOf, "ledger">): void {
  groupHere.value = answer.group ? (answer as GroupHere) : null;
  ledgerHere.value = answer.ledger;
}

/** Keeps `groupHere` for as long as the calling page is shown. A null `source` leaves it alone. */
export function useGroupOf(kind: GetGroupOf["kind"], source: string | null): void {
  useEffect(() => {
    if (!source) return;
    const leaving = new AbortController();
    const enter = async () => {
      const answer = await server.ask({ type: "get_group_of", kind, source }, leaving);
      if (answer.type === "group_of") show(answer);
    };
    const unfollow = server.follow({
      enter,
      receive: ({ type }) => type === "group_of_changed" && enter(),
    });
    return () => {
      unfollow();
      leaving.abort();
      show({ ledger: "list" });
    };
  }, [source]);
}
