import text from "#text/room/watching";
import { LINE_STYLES, LineChart } from "../../ui/line-chart";
import { Panel } from "../parts/panel";
import { shortName } from "../parts/short-name";
import { usePage, useRoom } from "../state/context";

export function Race() {
  const { entrant } = useRoom().part;
  const leaders = entrant === null ? LINE_STYLES : LINE_STYLES - 1;
  const page = usePage({ type: "race_query", leaders, entrant });
  if (!page?.lines.some(({ totals }) => totals.length > 0)) return null;
  const lines = page.lines.map((line) => ({ name: shortName(line), totals: [0, ...line.totals] }));
  return (
    <Panel title={text.race}>
      <LineChart label={text.raceChart} lines={lines} />
    </Panel>
  );
}
