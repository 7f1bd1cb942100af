import type { ComponentType } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import playText from "#text/play";
import practiceText from "#text/practice";
import tableText from "#text/table";
import { hasSpaceForSidebar } from "../platform/media";
import { useScreenOn } from "../platform/screen";
import { confirmation } from "../state/confirmation";
import { useGroupOf } from "../state/group-here";
import { notifyIfHidden } from "../state/notifications";
import { hrefOf, type TableRoute } from "../state/route";
import { explain } from "../text/refusals";
import { useTitle } from "../ui/hooks";
import { lazy } from "../ui/lazy";
import { LoadingPage, Problem } from "../ui/problem";
import { Bar } from "./bar";
import { ResultScreen } from "./between/result";
import { TakeOver } from "./between/take-over";
import { WaitingRoom } from "./between/waiting-room";
import { closeDialog, shownDialog, TableContext, useTable } from "./context";
import { Dialogs } from "./dialogs";
import { GameScreen } from "./play/game-screen";
import { readAloudOnKey } from "./shortcuts";
import { Sidebar } from "./sidebar";
import { Table } from "./state/session";
import { isAlone, isInGame } from "./state/view-facts";
import { awaitedSeats } from "./state/waiting";
import { TermsLine } from "./terms";
import { useOwnFace } from "./use-own-face";

const Projector = lazy(async () => (await import("./projector/projector")).Projector);

function Screen() {
  const { view, unreadFinale } = useTable();
  const review = view.review ?? unreadFinale.value;
  if (isInGame(view)) return <GameScreen />;
  return review ? <ResultScreen key={review.row.number} review={review} /> : <WaitingRoom />;
}

/** What a tournament adds to the page of one of its tables. */
interface RoomParts {
  Strip: ComponentType;
  Refused: ComponentType<{ table: Table }>;
}

function TableLayout({ roomParts }: { roomParts?: RoomParts }) {
  const table = useTable();
  const { view } = table;
  const isAwaited = view.seat !== null && awaitedSeats(view).includes(view.seat);
  useTitle(isAwaited ? `● ${playText.yourTurn}` : tableText.title);
  useLayoutEffect(
    () => (isAwaited ? notifyIfHidden("turn", playText.yourTurn) : undefined),
    [isAwaited, view.prompt?.id],
  );
  // In a tournament the screen stays on after the end, since the next series follows.
  useScreenOn(view.phase !== "finished" || roomParts !== undefined);
  useEffect(() => readAloudOnKey(table), []);
  useOwnFace(view);
  // At a tournament's table, the room's page has already fetched the group.
  useGroupOf("table", roomParts ? null : table.id);
  useEffect(() => {
    // Redirects to the room's page, since only that takes players on to the next series.
    if (roomParts || !view.tournament) return;
    const { room } = view.tournament;
    location.replace(hrefOf({ page: "room", room, path: `table/${table.id}` }));
  }, []);
  // Classes, since `:has()` on the page would restyle all of it whenever a card moves.
  const looks = [
    isInGame(view) && "in-game",
    isAlone(view) && "alone",
    ["hint", "chat"].includes(shownDialog.value?.name ?? "") && "below-dialog",
  ];
  return (
    <div class={`table-page ${looks.filter(Boolean).join(" ")}`}>
      <main class="felt" data-phase={view.phase} data-deal={view.deal}>
        <Bar />
        {view.given_deal && <p class="given-deal">{practiceText.givenDeal}</p>}
        {roomParts && <roomParts.Strip />}
        <TermsLine />
        <Screen />
      </main>
      {hasSpaceForSidebar.value && <Sidebar />}
      <Dialogs />
    </div>
  );
}

export function TablePage({ route, roomParts }: { route: TableRoute; roomParts?: RoomParts }) {
  const table = useMemo(() => new Table(route), []);
  useLayoutEffect(() => {
    const leave = table.visit();
    return () => {
      leave();
      closeDialog();
      confirmation.value = null;
    };
  }, []);

  useScreenOn(route.page === "show");

  if (table.failure.value && roomParts) return <roomParts.Refused table={table} />;
  if (table.failure.value) return <Problem text={explain(table.failure.value)} />;
  if (!table.hasView.value) return <LoadingPage />;
  return (
    <TableContext.Provider value={table}>
      {route.page === "t" && <TableLayout roomParts={roomParts} />}
      {route.page === "show" && <Projector />}
      {route.page === "seat" && <TakeOver seatKey={route.seatKey} />}
    </TableContext.Provider>
  );
}
