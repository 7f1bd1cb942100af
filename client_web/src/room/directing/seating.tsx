import { useState } from "preact/hooks";
import commonText from "#text/common";
import directingText from "#text/room/directing";
import roomText from "#text/room/room";
import text from "#text/room/seating";
import type { PlannedSeat, PlannedTable, SeatAtTable, SeatingPage } from "../../generated/protocol";
import { notify } from "../../state/notice";
import { dotted } from "../../text/common";
import { isolated, safeName } from "../../text/names";
import { Button } from "../../ui/button";
import { Icon } from "../../ui/icon";
import { Pager, usePaging } from "../../ui/pager";
import { Act } from "../parts/actions";
import { Name } from "../parts/name";
import { Loading, Panel } from "../parts/panel";
import { shortName } from "../parts/short-name";
import { usePage, useRoom } from "../state/context";
import { StartSeries } from "./controls";
import { seatInWords } from "./fixed-seat";

const TABLES_SHOWN = 48;

interface Chosen {
  who: PlannedSeat;
  at: SeatAtTable;
}

interface TableProps {
  line: PlannedTable;
  chosen: Chosen | null;
  onTap(tapped: Chosen): void;
}

function noteOn({ who: { fixed_seat, is_swapped }, at }: Chosen): string {
  if (fixed_seat === null) return is_swapped ? text.swapped : "";
  const isMet = fixed_seat.table === at.table && fixed_seat.seat === at.seat;
  return isMet ? text.fixed : text.fixedElsewhere(seatInWords(fixed_seat));
}

function Table({ line: { table, seats }, chosen, onTap }: TableProps) {
  const teams = seats.flatMap(({ team }) => team ?? []);
  return (
    <li class="table-card box stack dense" data-table={table}>
      <h3>{roomText.table(table)}</h3>
      <ol class="planned">
        {seats.map((who, seat) => (
          <li key={who.entrant}>
            <button
              type="button"
              aria-pressed={who.entrant === chosen?.who.entrant}
              onClick={() => onTap({ who, at: { table, seat } })}
            >
              <Name of={who} />
              <small>
                {dotted(
                  noteOn({ who, at: { table, seat } }),
                  who.team && safeName(who.team),
                  isolated(who.club),
                )}
              </small>
            </button>
          </li>
        ))}
      </ol>
      {new Set(teams).size < teams.length && (
        <p class="hint">
          <Icon name="warning" /> {text.teammates}
        </p>
      )}
    </li>
  );
}

function Choice({ chosen: { who, at }, onDone }: { chosen: Chosen; onDone(): void }) {
  const name = shortName(who);
  return (
    <div class="chosen-seat paper stack" role="status">
      <p>{who.fixed_seat ? text.isFixed(name) : text.swapWithWhom(name)}</p>
      <div class="pair">
        <Button onClick={onDone}>{commonText.cancel}</Button>
        <Act
          move={{ type: "fix_seat", entrant: who.entrant, at: who.fixed_seat ? null : at }}
          label={who.fixed_seat ? text.release : text.fix}
          onDone={onDone}
        />
      </div>
    </div>
  );
}

function Plan({ page }: { page: SeatingPage }) {
  const room = useRoom();
  const [tappedFirst, setChosen] = useState<Chosen | null>(null);
  // Look up the chosen player's seat again: a new draw or a latecomer may have moved them.
  const chosen =
    page.lines
      .flatMap(({ table, seats }) => seats.map((who, seat) => ({ who, at: { table, seat } })))
      .find(({ who }) => who.entrant === tappedFirst?.who.entrant) ??
    (page.count > page.lines.length ? tappedFirst : null);
  async function onTap(tapped: Chosen) {
    if (chosen?.who.entrant === tapped.who.entrant) return setChosen(null);
    if (chosen === null || chosen.who.fixed_seat) return setChosen(tapped);
    const one = { entrant: chosen.who.entrant, at: chosen.at };
    const other = { other: tapped.who.entrant, other_at: tapped.at };
    setChosen(null);
    if (await room.act({ type: "swap_seats", series: page.series, ...one, ...other })) {
      notify(directingText.logged);
    }
  }
  return (
    <>
      <ul class="table-cards">
        {page.lines.map((line) => (
          <Table key={line.table} line={line} chosen={chosen} onTap={onTap} />
        ))}
      </ul>
      {chosen && <Choice chosen={chosen} onDone={() => setChosen(null)} />}
    </>
  );
}

function NextSeating() {
  const paging = usePaging(TABLES_SHOWN);
  const page = usePage({ type: "seating_query", ...paging.range });
  if (page === null) return <Loading />;
  if (page.count === 0) return <p>{text.noField}</p>;
  const { series, revision, by_lot } = page;
  return (
    <>
      <p class="hint">{text.hint}</p>
      <Plan page={page} />
      <Pager {...paging} count={page.count} />
      <Act
        move={{ type: "draw_again", series, revision }}
        label={by_lot ? text.drawAgain : text.undoSwaps}
        warning={text.drawAgainDetail}
      />
      <StartSeries />
    </>
  );
}

/** The tables of the next series, before anyone else sees them. */
export function Seating() {
  return (
    <Panel title={text.title(useRoom().view.series + 1)}>
      <NextSeating />
    </Panel>
  );
}
