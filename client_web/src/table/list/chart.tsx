import { TotalsChart } from "../../ui/list/totals-chart";
import { useTable } from "../context";
import { columnsOf } from "./paper-list";

export function Chart() {
  const { view, rows } = useTable();
  return <TotalsChart players={view.players} columns={columnsOf(view)} rows={rows.all.value} />;
}
