import { useEffect, useMemo, useState } from "preact/hooks";
import text from "#text/room/lists";
import refusals from "#text/room/refusals";
import roomText from "#text/room/room";
import watchingText from "#text/room/watching";
import sheetText from "#text/sheet";
import type { GameLine, ListPage } from "../../generated/protocol";
import { whenLostUseCopy } from "../../net/copies";
import { useChoices } from "../../sheet/state/choices";
import { WaitingLines } from "../../sheet/waiting-lines";
import { secondsUntil } from "../../state/clock";
import { dotted, listed } from "../../text/common";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { OwnSeat, StayHere } from "../own-part";
import { Act, RoomOpener } from "../parts/actions";
import { ReasonInput } from "../parts/inputs";
import { Loading, Panel } from "../parts/panel";
import { shortName } from "../parts/short-name";
import { usePage, useRoom } from "../state/context";
import { outboxOf, slotAfter } from "../state/waiting";
import { Correction, NextGame } from "./game-form";
import { PaperTotals } from "./paper-totals";
import { ListTable } from "./table";

/** Only a reminder: a round that began in time may be written down later. */
function TimeIsUp() {
  const { ends_at, paused } = useRoom().view;
  const isUp = ends_at !== null && !paused && secondsUntil(ends_at) === 0;
  return isUp ? (
    <p role="status">
      <b>{text.timeIsUp}</b>
    </p>
  ) : null;
}

/** With real cards: the buttons to write the next game and to confirm the list. */
function ListActions({ list }: { list: ListPage }) {
  const { id, part, view } = useRoom();
  // Fetched now, so that the form can offer its choices without a connection.
  useChoices(view.settings.rules);
  const { query, revision, games, players, next_dealer } = list;
  const outbox = useMemo(() => outboxOf(id, query.series, query.table), []);
  const [isWriting, setWriting] = useState(false);
  const waiting = outbox.entries.value;
  const isHeld = Boolean(waiting[0]?.problem);
  const next = slotAfter(waiting, list);
  const own = players.find(({ entrant }) => entrant === part.entrant);
  const dealer = players.find(({ entrant }) => entrant === next.seated[next.dealer]);
  const confirmed = players.filter((player) => player.confirmed).map(shortName);
  const isFull = games.length >= list.of_games;
  const mayKeep = !list.finished && (own !== undefined || part.director);
  // A list may end early when time is called, but only at the end of a round.
  const mayEnd = isFull || (games.length > 0 && next_dealer === games[0]?.dealer);
  return (
    <>
      {waiting.length > 0 && <WaitingLines outbox={outbox} wording={refusals} isShut={!mayKeep} />}
      {mayKeep && (isHeld ? !isFull : next.game <= list.of_games) && (
        <>
          {dealer && !isHeld && <p>{text.deals(shortName(dealer))}</p>}
          <Button look="primary next-game" onClick={() => setWriting(true)}>
            {isHeld ? sheetText.check : text.write(next.game)}
          </Button>
        </>
      )}
      {mayKeep && isWriting && (
        <NextGame list={list} outbox={outbox} onDone={() => setWriting(false)} />
      )}
      {mayKeep && isFull && own && !own.confirmed && <p>{text.confirmHint}</p>}
      {mayKeep && mayEnd && waiting.length === 0 && (part.director || !own?.confirmed) && (
        <Act
          move={{ type: "confirm_list", series: query.series, table: query.table, revision }}
          label={part.director ? text.confirmAsDirector : isFull ? text.confirm : text.endEarly}
          warning={isFull ? undefined : text.endEarlyDetail}
          look={isFull ? "primary" : "quiet"}
          icon="check"
        />
      )}
      {confirmed.length > 0 && <p>{text.confirmedBy(listed(confirmed))}</p>}
      {list.finished && <p>{list.from_paper ? text.fromPaper : text.final}</p>}
      {list.finished && (own || part.awaits) && <StayHere />}
      {part.director && (
        <RoomOpener label={text.typeTotals} icon="list">
          {(close) => <PaperTotals list={list} onDone={close} />}
        </RoomOpener>
      )}
    </>
  );
}

function Abandoning({ list, onDone }: { list: ListPage; onDone(): void }) {
  const { series, table } = list.query;
  const [reason, setReason] = useState("");
  return (
    <>
      <p>{text.abandonHint}</p>
      <ReasonInput value={reason} onChange={setReason} />
      <Act
        move={{ type: "abandon_table", series, table, reason }}
        label={text.abandon}
        look="caution"
        onDone={onDone}
      />
    </>
  );
}

export function TableList({ series, table }: { series: number; table: number }) {
  const room = useRoom();
  const { part, hasRealCards } = room;
  const [copy, setCopy] = useState<ListPage | null>(null);
  useEffect(() => whenLostUseCopy<ListPage>(room.href("list", series, table), setCopy), []);
  const list = usePage({ type: "list_query", series, table }) ?? copy;
  const [corrected, setCorrected] = useState<GameLine | null>(null);
  const close = () => setCorrected(null);
  const isOwn = part.seat?.series === series && part.seat.table === table;
  const mayKeep = hasRealCards && isOwn && !list?.finished;
  const mayCorrect = mayKeep || (part.director && !list?.from_paper);
  return (
    <Panel title={dotted(roomText.series(series), roomText.table(table))} look="list-board">
      {mayKeep && (list?.games.length === 0 || part.awaits === "round") && <OwnSeat />}
      {mayKeep && part.awaits === "round" && <p>{roomText.awaits.round}</p>}
      {part.awaits && part.awaits !== "round" && !list?.finished && (
        <p>{roomText.awaits[part.awaits]}</p>
      )}
      {list === null && <Loading />}
      {list && (
        <>
          {!list.from_paper && (
            <p class="hint">
              {watchingText.progress(list.games.length, list.of_games)}.{" "}
              {mayCorrect && list.games.length > 0 && text.correctHint}
            </p>
          )}
          {mayKeep && list.games.length < list.of_games && <TimeIsUp />}
          <ListTable list={list} onCorrect={mayCorrect ? setCorrected : undefined} />
          {hasRealCards && <ListActions list={list} />}
          {!hasRealCards && part.director && !list.finished && (
            <RoomOpener label={text.abandon} look="quiet">
              {(done) => <Abandoning list={list} onDone={done} />}
            </RoomOpener>
          )}
        </>
      )}
      {list && corrected && mayCorrect && (
        <Dialog title={text.correct(corrected.game)} look="in-room line-dialog" onClose={close}>
          <Correction list={list} game={corrected} onDone={close} />
        </Dialog>
      )}
    </Panel>
  );
}
