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

export type SheetName =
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
export type Sheet =
  | { name: SheetName }
  | { name: "review"; number: number }
  | { name: "seat_link"; url: string; seat: number };

/** The dialog that lies over the table. */
export const sheet = signal<Sheet | null>(null);

export function openSheet(which: Sheet | SheetName): void {
  sheet.value = typeof which === "string" ? { name: which } : which;
}

export function closeSheet(): void {
  sheet.value = null;
}
