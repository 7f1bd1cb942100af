import listText from "#text/list";
import { playerName } from "../../text/names";
import { LineChart } from "../line-chart";
import { type ListProps, standingOf } from "./score-list";

export function TotalsChart({ players, columns, rows: games }: ListProps) {
  if (games.length < 2) return null;
  const lines = columns.map((player) => ({
    name: playerName({ players }, player),
    totals: [0, ...games.map((row) => standingOf(row.standings, player)?.total ?? 0)],
  }));
  return <LineChart label={listText.chart} lines={lines} />;
}
