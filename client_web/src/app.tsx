import { useErrorBoundary } from "preact/hooks";
import commonText from "#text/common";
import { CardDefs } from "./cards";
import { GuidePage } from "./guide/page";
import { HomePage } from "./home/page";
import { ReportDialog } from "./moderation/report";
import { BanPage, SanctionDialog } from "./moderation/sanctions";
import { server } from "./net/server";
import { hrefOf, route } from "./state/route";
import { TablePage } from "./table/page";
import { explain } from "./text/refusals";
import { QuestionDialog } from "./ui/dialog";
import { lazy } from "./ui/lazy";
import { Announcer, PageNotice } from "./ui/messages";
import { NoticeLinks } from "./ui/notice-links";
import { Problem } from "./ui/problem";

const RegularsPage = lazy(async () => (await import("./account/page")).RegularsPage);
const SheetPage = lazy(async () => (await import("./sheet/page")).SheetPage);
const Calculator = lazy(async () => (await import("./calculator/page")).CalculatorPage);
const CheatSheet = lazy(async () => (await import("./reference/cheat-sheet")).CheatSheetPage);
const Disputes = lazy(async () => (await import("./reference/disputes")).DisputesPage);
const RoomsPage = lazy(async () => (await import("./room/setup/page")).RoomsPage);
const RoomPage = lazy(async () => (await import("./room/page")).RoomPage);
const GamePage = lazy(async () => (await import("./replay/game-page")).GamePage);
const RecordsPage = lazy(async () => (await import("./replay/records-page")).RecordsPage);
const OperatorPage = lazy(async () => (await import("./operator/page")).OperatorPage);
const MembersOnly = lazy(async () => (await import("./home/members-only")).MembersOnly);

const OPEN_TO_GUESTS =
  /^#\/(sign-up|log-in|recover|account|operator|guide|calculator|cheat-sheet|disputes)\b/;

function Admitted() {
  const isOpen = !server.switches.value.members_only || server.isOperator.value;
  if (isOpen || OPEN_TO_GUESTS.test(hrefOf(route.value))) return <Page />;
  return (
    <MembersOnly>
      <Page />
    </MembersOnly>
  );
}

function Page() {
  const current = route.value;
  const rejection = server.rejection.value;
  if (rejection) return <Problem text={explain(rejection)} />;
  const { ban } = server.sanctions.value;
  if (ban && current.page !== "operator") return <BanPage ban={ban} />;
  switch (current.page) {
    case "home":
      return <HomePage />;
    case "guide":
      return <GuidePage />;
    case "regulars":
      return <RegularsPage path={current.path} />;
    case "operator":
      return <OperatorPage path={current.path} />;
    case "rooms":
      return <RoomsPage />;
    case "room":
      return <RoomPage key={current.room} {...current} />;
    case "sheet":
      return <SheetPage key={hrefOf(current)} sheet={current.sheet} secret={current.key} />;
    case "calculator":
      return <Calculator />;
    case "cheat-sheet":
      return <CheatSheet />;
    case "disputes":
      return <Disputes />;
    case "game":
      return <GamePage key={hrefOf(current)} game={current.game} />;
    case "records":
      return <RecordsPage line={current.line} />;
    case "unknown":
      return <Problem text={explain({ type: "no_such_table" })} />;
    default:
      return <TablePage key={hrefOf(current)} route={current} />;
  }
}

export function App() {
  const [crash] = useErrorBoundary(reportError);
  if (crash) return <Problem text={commonText.crashed} />;
  return (
    <>
      <CardDefs />
      <Admitted />
      {/* A table fills the screen, and has these links in its menu. */}
      {!("table" in route.value) && <NoticeLinks />}
      <ReportDialog />
      <SanctionDialog />
      <QuestionDialog />
      <PageNotice />
      <Announcer />
    </>
  );
}
