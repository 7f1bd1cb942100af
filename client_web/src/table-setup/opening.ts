import { signal } from "@preact/signals";
import type { Listing, Open, QuickMatch, ReplayDeal } from "../generated/protocol";
import { server } from "../net/server";
import { notifyRefusal } from "../state/notice";
import { go } from "../state/route";
import { settings } from "../state/settings";
import { ownName } from "../ui/fields";
import { isSameList, listOptions, openLists } from "./against-computers";
import { rememberTerms } from "./agreement";

export const isOpeningTable = signal(false);

type Opening = Omit<Open, "id"> | Omit<QuickMatch, "id"> | Omit<ReplayDeal, "id">;

/** Goes to the new table, and returns its id. */
export async function openTable(request: Opening): Promise<string | undefined> {
  if (isOpeningTable.value) return;
  isOpeningTable.value = true;
  const answer = await server.ask(request);
  isOpeningTable.value = false;
  if (answer.type === "error") return void notifyRefusal(answer.reason);
  if (request.type === "open" && request.options) rememberTerms(answer.table, request.options);
  go({ page: "t", table: answer.table, key: answer.key ?? undefined });
  return answer.table;
}

/** The unfinished list against computers of the chosen level and rules, if there is one. */
export function listToContinue(mine: Listing[]): Listing | undefined {
  const { table } = openLists.get(settings.value.level);
  return mine.find(
    (each) =>
      each.table === table &&
      isSameList(each.options, listOptions()) &&
      each.seats.filter((player) => player?.computer).length === 2,
  );
}

export async function playComputers(): Promise<void> {
  if (isOpeningTable.value) return;
  const { level } = settings.value;
  if (openLists.get(level).table) {
    isOpeningTable.value = true;
    const lobby = await server.ask({ type: "get_lobby" });
    isOpeningTable.value = false;
    if (lobby.type === "error") return notifyRefusal(lobby.reason);
    const open = listToContinue(lobby.mine);
    if (open) return go({ page: "t", table: open.table });
  }
  const options = listOptions();
  const table = await openTable({ type: "open", name: ownName(), options, computers: 2, level });
  if (table) openLists.update(level, { table });
}
