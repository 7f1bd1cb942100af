import type { SheetShown } from "../generated/protocol";
import { load, save } from "../platform/storage";
import { playerName } from "../text/names";

const KEPT = 30;

export interface RecentSheet {
  sheet: string;
  key: string;
  names: string[];
  lines: number;
  at: number;
}

export function recentSheets(): RecentSheet[] {
  return load<RecentSheet[]>("sheets") ?? [];
}

export function rememberSheet({ sheet, view, may_write }: SheetShown, key: string): void {
  const all = recentSheets();
  const known = all.find((each) => each.sheet === sheet);
  const latest = {
    sheet,
    // Opening the read-only link must not cost the key that writes.
    key: may_write ? key : (known?.key ?? key),
    names: view.seated.map((player) => playerName(view, player)),
    lines: view.lines,
    at: known?.at ?? Date.now(),
  };
  save("sheets", [latest, ...all.filter((each) => each !== known)].slice(0, KEPT));
}
