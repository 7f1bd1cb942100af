import { Fragment } from "preact";
import listText from "#text/list";
import roomText from "#text/room/room";
import text from "#text/room/watching";
import type { TeamLine } from "../../generated/protocol";
import { namesColumn } from "../../ui/headed-table";
import { Pager, usePaging } from "../../ui/pager";
import { Typed } from "../parts/name";
import { Loading, Panel } from "../parts/panel";
import { Ranking } from "../parts/ranking";
import { usePage } from "../state/context";
import { useTotals } from "./standings-table";

export function TeamsTable({ lines }: { lines: TeamLine[] }) {
  const total = useTotals();
  return (
    <Ranking headings={[text.rank, namesColumn(roomText.team), listText.total]}>
      {lines.map((line) => (
        <tr key={line.rank}>
          <td>{line.placed ? `${line.rank}.` : "–"}</td>
          <th scope="row" class="who">
            <Typed text={line.name} />
            <small style={{ "--letters": line.members.map(({ name }) => name).join(", ").length }}>
              {line.members.map(({ entrant, name }, place) => (
                <Fragment key={entrant}>
                  {place > 0 && ", "}
                  <bdi>{name || roomText.player(entrant + 1)}</bdi>
                </Fragment>
              ))}
            </small>
          </th>
          <td class="sum">{total(line.total)}</td>
        </tr>
      ))}
    </Ranking>
  );
}

export function Teams() {
  const paging = usePaging(25);
  const page = usePage({ type: "teams_query", ...paging.range });
  return (
    <Panel title={text.teams} look="teams">
      {page ? <TeamsTable lines={page.lines} /> : <Loading />}
      <Pager {...paging} count={page?.count ?? 0} />
    </Panel>
  );
}
