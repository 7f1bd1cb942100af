import { useEffect, useState } from "preact/hooks";
import { isInGame } from "../../table/reading";
import type { Table } from "../../table/session";
import { commonText } from "../../text/common";
import { tidy } from "../../text/names";
import { IconButton } from "../../ui/button";
import { useTable } from "../table/context";
import { TablePage } from "../table/page";
import { UrgentControls } from "./directing/controls";
import { Frame } from "./frame";
import { Go, Opener } from "./parts/actions";
import { Announcements } from "./parts/announcements";
import { Panel } from "./parts/panel";
import { Progress } from "./parts/progress";
import { useRoom } from "./state/context";
import { explain } from "./text/refusals";
import { dotted, roomText as text } from "./text/room";
import { Leaders } from "./watching/standings";

const KNOCK_EVERY_MS = 5000;

/** The room, over the table: leaving the page would leave the seat empty. */
function Glance() {
  const { part } = useRoom();
  return (
    <>
      <Progress />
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

/** Shows what is announced while one sits here, until it is put away. */
function FreshAnnouncement() {
  const [latest] = useRoom().view.announcements;
  const [readUntil, setReadUntil] = useState(latest?.at ?? 0);
  if (!latest || latest.at <= readUntil) return null;
  return (
    <div class="request paper announced">
      <bdi>{latest.text}</bdi>
      <IconButton icon="close" label={commonText.close} onClick={() => setReadUntil(latest.at)} />
    </div>
  );
}

function Strip() {
  const { view: room } = useRoom();
  const { view } = useTable();
  if (!view.tournament) return null;
  const { series, table, paused, held } = view.tournament;
  const isOver = view.phase === "finished";
  const label = dotted(text.series(series), text.table(table), tidy(room.name));
  return (
    <>
      <div class="venue-strip">
        <Opener label={label} heading={tidy(room.name)} look="quiet" icon="flag">
          {() => <Glance />}
        </Opener>
      </div>
      <div class="requests" role="status">
        {paused && !isOver && <p class="request paper">{text.pausedAtTable}</p>}
        {held && !isInGame(view) && <p class="request paper">{text.held}</p>}
        <FreshAnnouncement />
      </div>
      {isOver && (
        <div class="requests">
          <div class="request paper">
            <Progress />
            <Go to={[room.phase === "finished" ? "standings" : ""]} look="primary">
              {room.phase === "finished" ? text.toResults : text.toRoom}
            </Go>
          </div>
        </div>
      )}
    </>
  );
}

/** A duplicate table opens by itself, so this keeps knocking. */
function Refused({ table }: { table: Table }) {
  const reason = table.failure.value;
  useEffect(() => {
    if (reason?.type !== "room_refusal") return;
    const timer = setTimeout(() => table.enter(), KNOCK_EVERY_MS);
    return () => clearTimeout(timer);
  }, [reason]);
  return (
    <Frame tab={null}>
      <Panel title={text.tables}>
        <p role="alert">{reason && explain(reason)}</p>
      </Panel>
    </Frame>
  );
}

export function AtTable({ id }: { id: string }) {
  return <TablePage route={{ page: "t", table: id }} venue={{ Strip, Refused }} />;
}
