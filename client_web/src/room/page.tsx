import type { ComponentChild } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import refusals from "#text/room/refusals";
import text from "#text/room/room";
import { Outbox } from "../net/outbox";
import { WaitingLines } from "../sheet/waiting-lines";
import { useGroupOf } from "../state/group-here";
import { notifyIfHidden } from "../state/notifications";
import { dotted } from "../text/common";
import { explain } from "../text/refusals";
import { LoadingPage, Problem } from "../ui/problem";
import { Deals, Replay } from "./anytime/deals";
import { AtTable } from "./at-table";
import { mayChooseSeats } from "./directing/fixed-seat";
import { Seating } from "./directing/seating";
import { RoomFrame } from "./frame";
import { TableList } from "./lists/page";
import { Overview } from "./overview";
import { Players } from "./players";
import { isPrintout, PrintPage } from "./print/page";
import { RoomContext, useRoom } from "./state/context";
import type { RoomTab } from "./state/paths";
import { Room } from "./state/session";
import { type TypedGame, waitingIn } from "./state/waiting";
import { Boards } from "./watching/boards";
import { Log } from "./watching/log";
import { Projector } from "./watching/projector";
import { Standings } from "./watching/standings";
import { Tables } from "./watching/tables";
import { Visit } from "./watching/visit";

/** Takes a player to each new seat, once, so that they can still look around afterwards. */
function useLeadToOwnSeat(section: string): void {
  const room = useRoom();
  const href = room.ownPath && room.href(...room.ownPath);
  useEffect(() => {
    // The projector and the print pages may be a second window of a director who also plays.
    const isSecondWindow = section === "show" || section === "print";
    // In an anytime tournament nobody waits for the player, who may stay on the results pages.
    const mayStay = room.isAnytime && ["standings", "boards", "replay"].includes(section);
    if (href && !isSecondWindow && !mayStay) location.hash = href;
  }, [href]);
  // A try that has moved to another device cannot be watched, so leave its frozen table.
  const hasLostTry = room.isAnytime && section === "table" && room.part.seat === null;
  useEffect(() => {
    if (hasLostTry) location.replace(room.href(""));
  }, [hasLostTry]);
  const { series = 0, table = 0 } = room.part.seat ?? {};
  useLayoutEffect(
    () =>
      href ? notifyIfHidden("series", dotted(text.series(series), text.table(table))) : undefined,
    [href],
  );
}

/** For a director before a series, the planned seating. Otherwise the tables. */
function NextOrPresentTables() {
  const { view, part } = useRoom();
  const isBefore = part.director && view.phase !== "playing" && mayChooseSeats(view);
  return isBefore ? <Seating /> : <Tables withEarlier />;
}

function sectionAt(
  [section, ...rest]: string[],
  isAnytime: boolean,
): [RoomTab | null, ComponentChild] {
  const [series = 1, table = 1] = rest.map((word) => Number(word) || 1);
  switch (section) {
    case "standings":
      return [section, <Standings />];
    case "tables":
      return [section, <Tables withEarlier />];
    case "seating":
      return ["tables", <NextOrPresentTables />];
    case "players":
      return [section, <Players />];
    case "log":
      return [section, <Log />];
    case "boards":
      return [section, isAnytime ? <Deals game={Number(rest[0]) || 1} /> : <Boards />];
    case "list":
      return ["tables", <TableList key={`${rest}`} series={series} table={table} />];
    case "visit":
      return [null, <Visit series={series} table={table} />];
    default:
      return ["", <Overview />];
  }
}

function Screen({ words }: { words: string[] }) {
  const [section = "", detail = ""] = words;
  const { isAnytime } = useRoom();
  useLeadToOwnSeat(section);
  if (section === "replay")
    return <Replay key={`${words}`} table={detail} game={Number(words[2]) || 1} />;
  if (section === "show") return <Projector />;
  if (section === "table") return <AtTable key={detail} id={detail} />;
  if (section === "print" && isPrintout(detail)) return <PrintPage what={detail} />;
  const [tab, content] = sectionAt(words, isAnytime);
  return <RoomFrame tab={tab}>{content}</RoomFrame>;
}

export function RoomPage({ room: id, path }: { room: string; path: string }) {
  const room = useMemo(() => new Room(id), []);
  const words = path.split("/");
  useLayoutEffect(() => {
    const [kind, key] = words;
    if (key && (kind === "join" || kind === "direct" || kind === "me")) room.enterWith(kind, key);
  }, [path]);
  useLayoutEffect(() => room.visit(), []);
  useGroupOf("room", id);

  const failure = room.failure.value;
  if (failure) {
    const isWrongLink = failure.type === "malformed";
    const lists = new Set(waitingIn(id).map(({ list }) => list));
    return (
      <Problem text={explain(isWrongLink ? { type: "no_such_table" } : failure, refusals)}>
        {[...lists].map((list) => (
          <WaitingLines key={list} outbox={new Outbox<TypedGame>(list)} wording={refusals} isShut />
        ))}
      </Problem>
    );
  }
  if (!room.isFollowed.value) return <LoadingPage />;
  return (
    <RoomContext.Provider value={room}>
      <Screen words={words} />
    </RoomContext.Provider>
  );
}
