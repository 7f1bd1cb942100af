import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { hasRoomForSidebar } from "../../platform/media";
import { question } from "../../state/question";
import type { TableRoute } from "../../state/route";
import { isInGame } from "../../table/reading";
import { Table } from "../../table/session";
import { awaitedSeats } from "../../table/waiting";
import { commonText } from "../../text/common";
import { playText } from "../../text/play";
import { explain } from "../../text/refusals";
import { tableText } from "../../text/table";
import { useTitle } from "../../ui/hooks";
import { Problem } from "../../ui/problem";
import { Projector } from "../projector/projector";
import { Bar } from "./bar";
import { ResultScreen } from "./between/result";
import { TakeOver } from "./between/take-over";
import { WaitingRoom } from "./between/waiting-room";
import { closeSheet, TableContext, useTable } from "./context";
import { Felt } from "./play/felt";
import { Sheets } from "./sheets";
import { readAloudOnKey } from "./shortcuts";
import { Sidebar } from "./sidebar";

function Screen() {
  const { view, unreadFinale } = useTable();
  const review = view.review ?? unreadFinale.value;
  if (isInGame(view)) return <Felt />;
  return review ? <ResultScreen key={review.row.number} review={review} /> : <WaitingRoom />;
}

function Room() {
  const table = useTable();
  const { view } = table;
  const isAwaited = view.seat !== null && awaitedSeats(view).includes(view.seat);
  useTitle(isAwaited ? `● ${playText.yourTurn}` : tableText.title);
  useEffect(() => readAloudOnKey(table), []);
  return (
    <div class="room">
      <main class="felt" data-phase={view.phase} data-deal={view.deal}>
        <Bar />
        <Screen />
      </main>
      {hasRoomForSidebar.value && <Sidebar />}
      <Sheets />
    </div>
  );
}

export function TablePage({ route }: { route: TableRoute }) {
  const table = useMemo(() => new Table(route), []);
  useLayoutEffect(() => {
    const leave = table.visit();
    return () => {
      leave();
      closeSheet();
      question.value = null;
    };
  }, []);

  if (table.failure.value) return <Problem text={explain(table.failure.value)} />;
  if (!table.hasView.value) {
    return (
      <main class="felt lone">
        <h1>{commonText.loading}</h1>
      </main>
    );
  }
  return (
    <TableContext.Provider value={table}>
      {route.page === "t" && <Room />}
      {route.page === "show" && <Projector />}
      {route.page === "seat" && <TakeOver seatKey={route.seatKey} />}
    </TableContext.Provider>
  );
}
