import { useEffect } from "preact/hooks";
import { Loading } from "../parts/panel";
import { usePage, useRoom } from "../state/context";

/** Standings know a table by its number only. This leads to its game if it can, else to its list. */
export function Visit({ series, table }: { series: number; table: number }) {
  const room = useRoom();
  const page = usePage({ type: "tables_query", series, offset: table - 1, limit: 1 });
  useEffect(() => {
    if (page === null) return;
    const [line] = page.lines;
    const id = line?.finished ? null : line?.table_id;
    location.replace(id ? room.href("table", id) : room.href("list", series, table));
  }, [page]);
  return <Loading />;
}
