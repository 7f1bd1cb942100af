import type { View } from "../../generated/protocol";
import { columnsFor, ScoreList } from "../../ui/list/score-list";
import { openDialog, useTable } from "../context";

export function columnsOf(view: View): number[] {
  const seated = view.seats.flatMap((occupant) => (occupant ? [occupant.player] : []));
  return columnsFor(seated, view.standings);
}

/** With `recent`, only that many rows and the totals. */
export function PaperList({ recent }: { recent?: number }) {
  const { view, rows } = useTable();
  return (
    <ScoreList
      players={view.players}
      columns={columnsOf(view)}
      rows={rows.all.value}
      hidden={recent && Math.max(rows.all.value.length - recent, 0)}
      standings={view.standings}
      agreed={view.options}
      first={view.first_deal}
      isBrief={Boolean(recent)}
      onOpen={(number) => openDialog({ name: "review", number })}
    />
  );
}
