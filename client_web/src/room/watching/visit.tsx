import { useEffect } from "preact/hooks";
import { Loading } from "../parts/panel";
import { usePage, useRoom } from "../state/context";

/** Redirects from a table's number, all that standings know, to its live game or else its list. */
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
