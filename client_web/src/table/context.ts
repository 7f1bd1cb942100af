import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Table } from "./state/session";

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  const table = useContext(TableContext);
  if (table === null) throw new Error("Not inside a table page.");
  return table;
}

export type DialogName =
  | "menu"
  | "list"
  | "chat"
  | "invite"
  | "seats"
  | "options"
  | "rules"
  | "settings"
  | "guide"
  | "sort"
  | "actions"
  | "hint"
  | "last_trick"
  | "look";
export type TableDialog =
  | { name: Exclude<DialogName, "list"> }
  | { name: "list"; series?: number }
  | { name: "review"; number: number }
  | { name: "seat_link"; url: string; seat: number };

/** The dialog that lies over the table. */
export const shownDialog = signal<TableDialog | null>(null);

export function openDialog(which: TableDialog | DialogName): void {
  shownDialog.value = typeof which === "string" ? { name: which } : which;
}

export function closeDialog(): void {
  shownDialog.value = null;
}
