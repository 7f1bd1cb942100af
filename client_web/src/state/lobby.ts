import { signal } from "@preact/signals";
import type { Lobby, Open, QuickMatch, ReplayDeal } from "../generated/protocol";
import { server } from "../net/server";
import { rememberTerms } from "../table/state/terms";
import { notifyRefusal } from "./notice";
import { go } from "./route";

const REFRESH_MS = 5000;

export const lobby = signal<Lobby | null>(null);
export const isOpeningTable = signal(false);

/** Keeps the lobby fresh until the returned function is called. */
export function watchLobby(): () => void {
  let isAsking = false;
  async function refresh() {
    if (isAsking || document.hidden) return;
    isAsking = true;
    const answer = await server.ask({ type: "get_lobby" });
    isAsking = false;
    if (answer.type === "lobby") lobby.value = answer;
  }
  void refresh();
  const timer = setInterval(refresh, REFRESH_MS);
  return () => {
    clearInterval(timer);
    isOpeningTable.value = false;
  };
}

type Opening = Omit<Open, "id"> | Omit<QuickMatch, "id"> | Omit<ReplayDeal, "id">;

export async function openTable(request: Opening): Promise<void> {
  if (isOpeningTable.value) return;
  isOpeningTable.value = true;
  const answer = await server.ask(request);
  isOpeningTable.value = false;
  if (answer.type === "error") return notifyRefusal(answer.reason);
  if (request.type === "open" && request.options) rememberTerms(answer.table, request.options);
  go({ page: "t", table: answer.table, key: answer.key ?? undefined });
}
