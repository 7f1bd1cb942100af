import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { GetGroupOf, SheetOptions } from "../generated/protocol";
import { useAnswer } from "../net/use-answer";

export interface GroupHere {
  group: string;
  name: string;
  call_link: string;
}

/** The viewer's group that the table, sheet or room on screen belongs to. */
export const groupHere = signal<GroupHere | null>(null);

/** The rules and stake of the list that is being taken into a group, for founding one. */
export const broughtTerms = signal<SheetOptions | null>(null);

/** Keeps `groupHere` for as long as the calling page is shown. A null `source` leaves it alone. */
export function useGroupOf(kind: GetGroupOf["kind"], source: string | null): void {
  const { answer } = useAnswer(source ? { type: "get_group_of", kind, source } : null);
  useEffect(() => {
    if (answer?.type !== "group_of" || answer.group === null) return;
    const { group, name = "", call_link = "" } = answer;
    groupHere.value = { group, name, call_link };
    return () => {
      groupHere.value = null;
    };
  }, [answer]);
}
