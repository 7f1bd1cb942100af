import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import chatText from "#text/chat";
import commonText from "#text/common";
import rulesText from "#text/house-rules";
import listText from "#text/list";
import optionsText from "#text/options";
import playText from "#text/play";
import practiceText from "#text/practice";
import resultText from "#text/result";
import settingsText from "#text/settings";
import tableText from "#text/table";
import type { Table } from "./state/session";

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  const table = useContext(TableContext);
  if (table === null) throw new Error("Not inside a table page.");
  return table;
}

export const DIALOG_TITLES = {
  menu: () => tableText.menu,
  list: () => listText.title,
  chat: () => chatText.title,
  invite: () => tableText.invite,
  seats: () => tableText.seats,
  options: () => optionsText.title,
  rules: () => rulesText.title,
  settings: () => settingsText.title,
  guide: () => commonText.guide,
  sort: () => playText.sort,
  actions: () => playText.actions,
  hint: () => practiceText.hint,
  last_trick: () => playText.lastTrick,
  look: () => tableText.askToLook,
  review: () => resultText.review,
  seat_link: () => tableText.seatLink,
};
export type DialogName = Exclude<keyof typeof DIALOG_TITLES, "review" | "seat_link">;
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
