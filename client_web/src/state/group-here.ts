import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { GetGroupOf, GroupOf, SheetOptions } from "../generated/protocol";
import { useAnswer } from "../net/use-answer";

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
  const [visits, setVisits] = useState(0);
  useEffect(() => {
    // The list may have been taken into a group while its page was left open.
    const count = () => document.hidden || setVisits((before) => before + 1);
    document.addEventListener("visibilitychange", count);
    return () => document.removeEventListener("visibilitychange", count);
  }, []);
  const question = source ? ({ type: "get_group_of", kind, source } as const) : null;
  const { latest: answer } = useAnswer(question, visits);
  useEffect(() => {
    if (answer?.type !== "group_of") return;
    const { group, name = "", call_link = "", ledger } = answer;
    groupHere.value = group === null ? null : { group, name, call_link };
    ledgerHere.value = ledger;
    return () => {
      groupHere.value = null;
      ledgerHere.value = "list";
    };
  }, [answer]);
}
