import { signal } from "@preact/signals";
import type { Lobby } from "../generated/protocol";
import { server } from "../net/server";
import { isOpeningTable } from "../table-setup/opening";

const REFRESH_MS = 5000;

export const lobby = signal<Lobby | null>(null);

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
