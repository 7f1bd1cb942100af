import anytimeText from "#text/room/anytime";
import linksText from "#text/room/links";
import text from "#text/room/room";
import { groupHere } from "../state/group-here";
import { dotted } from "../text/common";
import { safeName } from "../text/names";
import { Submit } from "../ui/button";
import { Form, NameField, ownName } from "../ui/fields";
import { OwnTry, ThroughGroup } from "./anytime/own-try";
import { JoinForm } from "./join-form";
import { ChangeDevice, ThisIsMe } from "./own-device";
import { Act, Go, RoomOpener } from "./parts/actions";
import { Panel } from "./parts/panel";
import { usePage, useRoom } from "./state/context";
import { useTotals } from "./watching/standings-table";

function BecomeDirector() {
  const room = useRoom();
  return (
    <Panel title={text.coDirect}>
      <Form onSubmit={() => room.act({ type: "become_director", name: ownName() })}>
        <p>{text.coDirectHint}</p>
        <NameField required />
        <Submit>{text.coDirect}</Submit>
      </Form>
    </Panel>
  );
}

export function ToOwnTable() {
  const { ownPath, hasRealCards } = useRoom();
  if (ownPath === null) return null;
  return (
    <Go to={ownPath} look="primary" icon="play">
      {hasRealCards ? text.toList : text.toTable}
    </Go>
  );
}

/** Links to the viewer's finished table, whose page offers the coach's grade of the series. */
function ToFinishedTable() {
  const { seat } = useRoom().part;
  if (!seat?.finished || seat.table_id === null) return null;
  return (
    <Go to={["table", seat.table_id]} icon="bulb">
      {text.toFinishedTable}
    </Go>
  );
}

export function OwnSeat() {
  const { seat } = useRoom().part;
  if (seat === null) return null;
  return <p class="own-seat tinted">{dotted(text.table(seat.table), text.seat(seat.seat + 1))}</p>;
}

export function OwnRank({ entrant, category }: { entrant: number; category?: string | null }) {
  const { isAnytime, view } = useRoom();
  const total = useTotals();
  const page = usePage({ type: "standings_query", entrant, limit: 1 });
  const line = page?.lines[0];
  if (line?.placed) {
    const own = category ? line.categories.find((each) => each.category === category) : line;
    return own ? <p>{text.ownRank(own.rank, total(line.total))}</p> : null;
  }
  return page && isAnytime && view.phase === "finished" ? <p>{anytimeText.mustFinish}</p> : null;
}

/** Tells a player who is not at a table when they play next. */
export function StayHere() {
  const { view, part } = useRoom();
  const hasMoreToCome = part.status === "present" && view.series < view.settings.series;
  const isSure = part.awaits !== "field" && hasMoreToCome;
  return (
    <>
      {part.awaits && part.awaits !== "round" && <p>{text.awaits[part.awaits]}</p>}
      {isSure && <p>{text.stayHere}</p>}
    </>
  );
}

function WhatNow() {
  const { view, part, isAnytime } = useRoom();
  if (part.status === "removed") {
    return (
      <>
        <p>{text.removed}</p>
        {part.may_return && view.phase !== "finished" && <JoinForm />}
      </>
    );
  }
  if (view.phase === "finished") return null;
  if (isAnytime) {
    return (
      <>
        <OwnTry />
        <ToOwnTable />
      </>
    );
  }
  if (part.status === "late") return <p>{text.late}</p>;
  if (part.status === "entered") {
    return (
      <>
        <p>{text.checkInHint}</p>
        <Act move={{ type: "check_in" }} label={text.checkIn} look="primary" icon="check" />
      </>
    );
  }
  const isLeftOut = part.awaits !== null && part.awaits !== "round";
  if (part.seat === null || part.seat.finished || isLeftOut) return <StayHere />;
  return (
    <>
      <OwnSeat />
      {part.awaits === "round" && <p>{text.awaits.round}</p>}
      <ToOwnTable />
    </>
  );
}

/** The viewer's own business: to enter, to check in, or to find the table. */
export function OwnPart() {
  const { view, part, isAnytime } = useRoom();
  const isOver = view.phase === "finished";
  // After the operator restores access there is no chief, and a co-director may use the new link.
  const mayBecomeDirector = part.may_direct && (!part.director || view.chief === null);
  if (mayBecomeDirector && !view.closed) return <BecomeDirector />;
  if (isAnytime && groupHere.value && part.entrant === null && !part.may_join && !isOver) {
    return <ThroughGroup group={groupHere.value.group} />;
  }
  if (part.handover === "done") {
    return (
      <Panel title={text.yourPart}>
        <p role="alert">
          {view.directors.length > 0 ? linksText.handover.done : linksText.handoverInShort.done}
        </p>
        {part.may_join && !part.director && !isOver && !part.has_tried && (
          <RoomOpener label={text.joinTitle} look="quiet">
            {(close) => <JoinForm onDone={close} />}
          </RoomOpener>
        )}
      </Panel>
    );
  }
  if (part.entrant === null) {
    if (!part.may_join || (part.director && !isAnytime) || isOver) return null;
    return (
      <Panel title={text.joinTitle}>
        {isAnytime && <OwnTry />}
        {!part.has_tried && <JoinForm />}
      </Panel>
    );
  }
  const isIn =
    part.status === "present" && !isOver && part.awaits !== "field" && part.awaits !== "seat";
  return (
    <Panel title={isIn ? text.entered(safeName(part.name)) : text.yourPart} look="own-part">
      <WhatNow />
      {view.series > 0 && <OwnRank entrant={part.entrant} />}
      <ToFinishedTable />
      {!isOver && part.handover === "offered" && <p role="alert">{linksText.handover.offered}</p>}
      <ThisIsMe />
      {!isOver && part.status !== "removed" && (
        <div class="actions">
          {part.handover === null && <ChangeDevice />}
          <Act
            move={{ type: "retire" }}
            label={text.retire}
            warning={isAnytime && part.seat ? anytimeText.retireDetail : text.retireDetail}
            look="quiet"
          />
        </div>
      )}
    </Panel>
  );
}
