import { useState } from "preact/hooks";
import roomText from "#text/room/room";
import setupText from "#text/room/setup";
import text from "#text/room/watching";
import type { Named, TableLine } from "../../generated/protocol";
import { upTo } from "../../platform/ranges";
import { minutesAndSeconds, secondsSince } from "../../state/clock";
import { listed } from "../../text/common";
import { Button } from "../../ui/button";
import { Select } from "../../ui/fields";
import { Icon } from "../../ui/icon";
import { Pager, usePaging } from "../../ui/pager";
import { Go } from "../parts/actions";
import { Name } from "../parts/name";
import { Loading, Panel } from "../parts/panel";
import { shortName } from "../parts/short-name";
import { usePage, useRoom } from "../state/context";

/** Someone is always on turn, so only a longer wait is shown. */
const MENTION_AFTER_SECONDS = 10;
const SLOWEST_SHOWN = 5;

function Awaited({ since }: { since: number }) {
  const seconds = secondsSince(since);
  if (seconds < MENTION_AFTER_SECONDS) return null;
  return <span class="urgent">{text.awaited(minutesAndSeconds(seconds))}</span>;
}

function SeatedPlayer({ line, who }: { line: TableLine; who: Named }) {
  const isAwaited = line.waiting_for.includes(who.entrant);
  return (
    <li>
      <Name of={who} />
      <span class="flags">
        {line.stand_ins.includes(who.entrant) && <span>{text.standIn}</span>}
        {isAwaited && line.since !== null && <Awaited since={line.since} />}
      </span>
    </li>
  );
}

function TableCard({ line, series }: { line: TableLine; series: number }) {
  const { table, table_id, seats, games, of_games, finished } = line;
  const namesOf = (entrants: number[]) =>
    listed(seats.filter(({ entrant }) => entrants.includes(entrant)).map(shortName));
  return (
    <li class="table-card box stack dense" data-table={table}>
      <div class="table-card-head">
        <h3>{roomText.table(table)}</h3>
        <small>{finished ? text.done : text.progress(games, of_games)}</small>
      </div>
      <progress aria-hidden="true" max={of_games} value={finished ? of_games : games} />
      <ol>
        {seats.map((who) => (
          <SeatedPlayer key={who.entrant} line={line} who={who} />
        ))}
      </ol>
      {line.same_address.map((entrants) => (
        <p key={entrants[0]} class="hint">
          <Icon name="warning" /> {text.sameAddress(namesOf(entrants))}
        </p>
      ))}
      <div class="pair">
        {table_id !== null && (
          <Go to={["table", table_id]} look="small" icon="eye">
            {text.watch}
          </Go>
        )}
        <Go to={["list", series, table]} look="small" icon="list">
          {text.list}
        </Go>
      </div>
    </li>
  );
}

export function Tables({ limit = 48, withEarlier = false }) {
  const { view } = useRoom();
  const paging = usePaging(limit);
  const [chosen, setChosen] = useState<number | null>(null);
  const series = chosen ?? view.series;
  const page = usePage({ type: "tables_query", ...paging.range, series: series || null });
  return (
    <Panel title={roomText.tables}>
      {withEarlier && view.series > 1 && (
        <Select
          label={setupText.series}
          value={series}
          options={upTo(view.series)}
          show={roomText.series}
          onChange={setChosen}
        />
      )}
      {view.series === 0 ? <p>{text.noTables}</p> : page === null && <Loading />}
      {page !== null && page.count > limit && page.slowest.length > 0 && (
        <div class="wrapping">
          <b>{text.slowest}:</b>
          {page.slowest.slice(0, SLOWEST_SHOWN).map((table) => (
            <Button key={table} look="small" onClick={() => paging.turnTo(table - 1)}>
              {roomText.table(table)}
            </Button>
          ))}
        </div>
      )}
      <ul class="table-cards">
        {page?.lines.map((line) => (
          <TableCard key={line.table} line={line} series={page.series} />
        ))}
      </ul>
      <Pager {...paging} count={page?.count ?? 0} />
    </Panel>
  );
}
