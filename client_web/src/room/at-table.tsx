import { useState } from "preact/hooks";
import anytimeText from "#text/room/anytime";
import linksText from "#text/room/links";
import refusals from "#text/room/refusals";
import text from "#text/room/room";
import { useTable } from "../table/context";
import { TablePage } from "../table/page";
import type { Table } from "../table/state/session";
import { isInGame } from "../table/state/view-facts";
import { dotted } from "../text/common";
import { safeName } from "../text/names";
import { explain } from "../text/refusals";
import { roomTitle } from "../text/room-title";
import { useTimer } from "../ui/hooks";
import { Comparison } from "./anytime/deals";
import { useClosingWarning } from "./anytime/own-try";
import { UrgentControls } from "./directing/controls";
import { RoomFrame } from "./frame";
import { StayHere } from "./own-part";
import { Go, RoomOpener } from "./parts/actions";
import { Announcements } from "./parts/announcements";
import { Typed } from "./parts/name";
import { Panel } from "./parts/panel";
import { Progress } from "./parts/progress";
import { useRoom } from "./state/context";
import { Leaders } from "./watching/standings";

const RETRY_EVERY_MS = 5000;

/** The room's news in a dialog, since a player who left the table's page would be offline there. */
function RoomSummary() {
  const { part, view } = useRoom();
  return (
    <>
      <Progress />
      {view.paused && <p>{text.pauseMeans}</p>}
      {part.handover && <p>{linksText.handover[part.handover]}</p>}
      <Announcements withEarlier />
      <div class="actions">
        {part.director && <UrgentControls />}
        <Go to={[""]} icon="exit">
          {text.toRoom}
        </Go>
      </div>
      <Leaders />
    </>
  );
}

/** The room's news in full, for which there is space between games. */
function Notes({ announced }: { announced?: string }) {
  const room = useRoom();
  const { phase } = room.view;
  const { view } = useTable();
  const isOver = view.phase === "finished";
  return (
    <div class="requests room-notes">
      {announced && (
        <p class="request paper">
          <Typed text={announced} />
        </p>
      )}
      {view.tournament?.held && <p class="request paper">{text.held}</p>}
      {room.isAnytime && isOver && view.deal < room.view.settings.deals && (
        <p class="request paper">{anytimeText.cutShort}</p>
      )}
      {room.isAnytime && (view.deal > 0 || isOver) && (
        <div class="request paper">
          {view.deal > 0 && (
            <RoomOpener
              label={anytimeText.compare}
              heading={anytimeText.deal(view.deal)}
              icon="people"
            >
              {() => <Comparison game={view.deal} />}
            </RoomOpener>
          )}
          {isOver && (
            <Go to={["standings"]} look="primary">
              {text.standings}
            </Go>
          )}
        </div>
      )}
      {isOver && !room.isAnytime && (
        <div class="request paper">
          <section>
            {phase === "playing" ? <p>{text.othersPlay}</p> : <Progress />}
            <StayHere />
          </section>
          <Go to={[phase === "finished" ? "standings" : ""]} look="primary">
            {phase === "finished" ? text.toResults : text.toRoom}
          </Go>
        </div>
      )}
    </div>
  );
}

/** One line under the table's bar, which a pause or an unread announcement takes over. */
function Strip() {
  const room = useRoom();
  const { name, announcements } = room.view;
  const { view } = useTable();
  const [latest] = announcements;
  const [readUntil, setReadUntil] = useState(latest?.at ?? 0);
  const closingWarning = useClosingWarning();
  if (!view.tournament) return null;
  const { series, table, paused } = view.tournament;
  const title = room.view.daily ? anytimeText.daily : safeName(roomTitle(name));
  const announced = latest && latest.at > readUntil ? latest.text : undefined;
  const { awaits, handover } = room.part;
  const waiting = awaits !== null && view.seat === null && text.awaitsInShort[awaits];
  const news = dotted(
    paused && text.pausedAtTable,
    // Between games, `Notes` shows the announcement in full.
    isInGame(view) && announced,
    waiting,
    closingWarning,
    handover && linksText.handoverInShort[handover],
  );
  return (
    <>
      <div class={news ? "room-strip news" : "room-strip"} data-series={series}>
        <RoomOpener
          label={
            news || (room.isAnytime ? title : dotted(text.series(series), text.table(table), title))
          }
          heading={title}
          look="quiet"
          icon={paused ? "pause" : announced ? "chat" : "flag"}
          aria-live="polite"
          onOpen={() => setReadUntil(latest?.at ?? 0)}
        >
          {() => <RoomSummary />}
        </RoomOpener>
      </div>
      {!isInGame(view) && <Notes announced={announced} />}
    </>
  );
}

/** Says why a table is shut, and keeps trying, since a duplicate or stopped table may open later. */
function Refused({ table }: { table: Table }) {
  const reason = table.failure.value;
  const mayOpen = reason?.type === "room_refusal" || reason?.type === "table_broken";
  useTimer(mayOpen ? RETRY_EVERY_MS : null, () => table.enter(), [reason]);
  return (
    <RoomFrame tab={null}>
      <Panel title={text.tables}>
        <p role="alert">
          {reason && explain(reason, reason.type === "room_refusal" ? refusals : {})}
        </p>
      </Panel>
    </RoomFrame>
  );
}

export function AtTable({ id }: { id: string }) {
  return <TablePage route={{ page: "t", table: id }} roomParts={{ Strip, Refused }} />;
}
