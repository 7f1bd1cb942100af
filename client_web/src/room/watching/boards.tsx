import { useState } from "preact/hooks";
import listText from "#text/list";
import listsText from "#text/room/lists";
import roomText from "#text/room/room";
import setupText from "#text/room/setup";
import text from "#text/room/watching";
import type { BoardLine } from "../../generated/protocol";
import { upTo } from "../../platform/ranges";
import { dotted } from "../../text/common";
import { Select } from "../../ui/fields";
import { namesColumn } from "../../ui/headed-table";
import { Pager, usePaging } from "../../ui/pager";
import { points } from "../figures";
import { Go } from "../parts/actions";
import { Name } from "../parts/name";
import { Loading, Panel } from "../parts/panel";
import { Distance, Ranking } from "../parts/ranking";
import { usePage, useRoom } from "../state/context";

function Played({ table, table_id, seats, game, distances }: BoardLine) {
  return (
    <li class="table-card box stack dense">
      <div class="table-card-head">
        <h3>{roomText.table(table)}</h3>
        <small>
          {dotted(game.kind === "passed" && listText.passedIn, game.struck && listsText.struck)}
        </small>
      </div>
      <Ranking headings={[namesColumn(roomText.name), text.gamePoints, text.distance]}>
        {seats.map((who, seat) => {
          const [score = 0, distance = 0] = [game.scores[seat], distances[seat]];
          return (
            <tr key={who.entrant}>
              <th scope="row" class="who">
                <Name of={who} />
                <small>{roomText.seat(seat + 1)}</small>
              </th>
              <td>{score === 0 ? "–" : points(score)}</td>
              <Distance of={distance} />
            </tr>
          );
        })}
      </Ranking>
      {table_id !== null && (
        <Go to={["table", table_id]} look="small" icon="eye">
          {text.watch}
        </Go>
      )}
    </li>
  );
}

/** Duplicate: one deal, as each table played it. */
export function Boards() {
  const latest = Math.max(1, useRoom().view.series);
  const paging = usePaging(24);
  const [{ series, game }, choose] = useState({ series: latest, game: 1 });
  const page = usePage({ type: "board_query", series, game, ...paging.range });
  return (
    <Panel title={roomText.boards}>
      <div class="halves">
        <Select
          label={setupText.series}
          value={series}
          options={upTo(latest)}
          show={roomText.series}
          onChange={(chosen) => choose({ series: chosen, game: 1 })}
        />
        <Select
          label={text.deal}
          value={game}
          options={upTo(page?.boards ?? 0)}
          show={roomText.game}
          onChange={(chosen) => choose({ series, game: chosen })}
        />
      </div>
      {page ? <p class="hint">{page.count > 0 ? text.boardHint : text.noBoards}</p> : <Loading />}
      <ul class="table-cards broad">
        {page?.lines.map((line) => (
          <Played key={line.table} {...line} />
        ))}
      </ul>
      <Pager {...paging} count={page?.count ?? 0} />
    </Panel>
  );
}
