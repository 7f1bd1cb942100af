import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import refusals from "#text/room/refusals";
import { useFetched } from "../../net/use-answer";
import { accepted } from "../../state/notice";
import type { Room } from "./session";
import type { PageOf, Query } from "./watches";

export const RoomContext = createContext<Room | null>(null);

export function useRoom(): Room {
  const room = useContext(RoomContext);
  if (room === null) throw new Error("Not inside a tournament room.");
  return room;
}

/** A live page. When the query changes, the old page stays until the new one has come. */
export function usePage<Q extends Query>(query: Q): PageOf<Q> | null {
  const { watches } = useRoom();
  const [page, setPage] = useState<PageOf<Q> | null>(null);
  useEffect(
    () => watches.add({ query, show: (fresh) => setPage(fresh as PageOf<Q>) }),
    [JSON.stringify(query)],
  );
  return page;
}

/** A page without updates, for printouts, which need not be laid out again after each result. */
export function usePageOnce<Q extends Query>(query: Q): PageOf<Q> | null {
  const { latest } = useFetched(
    async (ask) => accepted(await ask({ type: "read_room", query }), refusals),
    [query, useRoom().view.series],
  );
  return latest && (latest.page as PageOf<Q>);
}
