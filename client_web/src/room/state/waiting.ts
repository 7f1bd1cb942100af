// Games entered on this device for a table's list, which the server has not yet confirmed.
import { effect, untracked } from "@preact/signals";
import type { GameLine, ListPage } from "../../generated/protocol";
import { allWaiting, type Destination, Outbox, type Waiting } from "../../net/outbox";
import { server } from "../../net/server";
import type { TypedLine } from "../../sheet/state/waiting";
import { hrefIn } from "./paths";

export type GameSlot = Pick<GameLine, "game" | "seated" | "dealer">;

/** A game as it was entered. The player numbers in its move and draft are seat numbers. */
export interface TypedGame extends TypedLine {
  series: number;
  table: number;
  place: GameSlot;
}

export function outboxOf(room: string, series: number, table: number): Outbox<TypedGame> {
  return new Outbox(hrefIn(room, "list", series, table));
}

export function waitingIn(room: string): Waiting<TypedGame>[] {
  const lists = `${hrefIn(room, "")}/list/`;
  return allWaiting.value.filter(({ list }) => list.startsWith(lists)) as Waiting<TypedGame>[];
}

/** The slot after the waiting games, assuming the same players. `check` verifies it on sending. */
export function slotAfter(waiting: Waiting<TypedGame>[], list: ListPage): GameSlot {
  const last = waiting.at(-1)?.typed.place;
  if (!last)
    return { game: list.games.length + 1, seated: list.next_seated, dealer: list.next_dealer };
  const { game, seated, dealer } = last;
  return { game: game + 1, seated, dealer: (dealer + 1) % seated.length };
}

/** `known` is the list that the page has last seen, which saves reading it. */
function destination(known: () => ListPage | null): Destination<TypedGame> {
  return {
    async check({ series, table, place }, revision, signal) {
      let list = known();
      if (list?.query.series !== series || list.query.table !== table || list.revision < revision) {
        const query = { type: "list_query", series, table } as const;
        const answer = await server.ask({ type: "read_room", query }, { signal });
        if (answer.type === "error") return answer.reason;
        list = answer.page as ListPage;
      }
      // At a later revision the server decides, since the game may be on the list already.
      if (list.revision > revision) return null;
      const next = slotAfter([], list);
      if (list.revision < revision || next.game !== place.game) return { type: "stale" };
      if (`${next.seated}` !== `${place.seated}`) return "other_company";
      return next.dealer === place.dealer ? null : "other_dealer";
    },
    request: ({ series, table, place: { game }, move: { entry } }, revision) => ({
      type: "room_act",
      move: { type: "write_game", series, table, game, revision, entry },
    }),
  };
}

/** Sends the games of all the room's lists, whichever page of it is open. */
export function sendWaiting(room: string, known: () => ListPage | null, signal: AbortSignal): void {
  const served = new Set<string>();
  const stop = effect(() => {
    for (const { list } of waitingIn(room)) {
      if (served.has(list)) continue;
      served.add(list);
      untracked(() => void new Outbox<TypedGame>(list).sendTo(destination(known), signal));
    }
  });
  signal.addEventListener("abort", stop);
}
