import type { ComponentChild } from "preact";
import { useErrorBoundary } from "preact/hooks";
import commonText from "#text/common";
import type { AccountRoute } from "./account/page";
import { CardDefs } from "./cards";
import { HomePage } from "./home/page";
import { ReportDialog } from "./moderation/report";
import { BanPage, SanctionDialog } from "./moderation/sanctions";
import { server } from "./net/server";
import { DataSettings } from "./settings/form";
import {
  hrefOf,
  isOpenToGuests,
  type Page,
  type Route,
  route,
  type TableRoute,
} from "./state/route";
import { TablePage } from "./table/page";
import { explain } from "./text/refusals";
import { ConfirmationDialog } from "./ui/dialog";
import { lazy } from "./ui/lazy";
import { LegalLinks } from "./ui/legal-links";
import { Announcer, PageNotice } from "./ui/messages";
import { Problem } from "./ui/problem";

const AccountPages = lazy(async () => (await import("./account/page")).AccountPages);
const GuidePage = lazy(async () => (await import("./guide/page")).GuidePage);
const LearnPages = lazy(async () => (await import("./learn/page")).LearnPages);
const SheetPage = lazy(async () => (await import("./sheet/page")).SheetPage);
const Calculator = lazy(async () => (await import("./calculator/page")).CalculatorPage);
const CheatSheet = lazy(async () => (await import("./reference/cheat-sheet")).CheatSheetPage);
const Disputes = lazy(async () => (await import("./reference/disputes")).DisputesPage);
const RoomsPage = lazy(async () => (await import("./room/setup/page")).RoomsPage);
const RoomPage = lazy(async () => (await import("./room/page")).RoomPage);
const DailyPage = lazy(async () => (await import("./room/anytime/daily-page")).DailyPage);
const GroupsPage = lazy(async () => (await import("./group/found")).GroupsPage);
const GroupPage = lazy(async () => (await import("./group/page")).GroupPage);
const GamePage = lazy(async () => (await import("./replay/game-page")).GamePage);
const RecordsPage = lazy(async () => (await import("./replay/records-page")).RecordsPage);
const OperatorPage = lazy(async () => (await import("./operator/page")).OperatorPage);
const MembersOnly = lazy(async () => (await import("./account/members-only")).MembersOnly);

const accountPage = (to: AccountRoute) => <AccountPages route={to} />;
const tablePage = (to: TableRoute) => <TablePage key={hrefOf(to)} route={to} />;

const PAGES: { [P in Page]: (to: Route<P>) => ComponentChild } = {
  home: () => <HomePage />,
  guide: () => <GuidePage />,
  learn: ({ path = "" }) => <LearnPages key={path} path={path} />,
  t: tablePage,
  show: tablePage,
  seat: tablePage,
  game: (to) => <GamePage key={hrefOf(to)} route={to} />,
  records: ({ line }) => <RecordsPage line={line} />,
  sheet: (to) => <SheetPage key={hrefOf(to)} sheet={to.sheet} secret={to.key} />,
  calculator: () => <Calculator />,
  "cheat-sheet": () => <CheatSheet />,
  disputes: () => <Disputes />,
  rooms: () => <RoomsPage />,
  daily: () => <DailyPage />,
  room: ({ room, path = "" }) => <RoomPage key={room} room={room} path={path} />,
  groups: ({ path = "" }) => <GroupsPage path={path} />,
  group: ({ group, path = "" }) => <GroupPage key={group} group={group} path={path} />,
  "sign-up": accountPage,
  "log-in": accountPage,
  recover: accountPage,
  account: accountPage,
  profile: accountPage,
  player: accountPage,
  ratings: accountPage,
  seasons: () => <GroupsPage path="" />,
  season: accountPage,
  operator: ({ path = "" }) => <OperatorPage path={path} />,
  unknown: () => <Problem text={explain({ type: "no_such_table" })} />,
};

const fillsScreen = (to: Route) =>
  to.page === "learn" ? Boolean(to.path) : PAGES[to.page] === tablePage;

function Admitted() {
  const isOpen = !server.switches.value.members_only || server.isOperator.value;
  if (isOpen || isOpenToGuests(route.value)) return <CurrentPage />;
  return (
    <MembersOnly>
      <CurrentPage />
    </MembersOnly>
  );
}

function CurrentPage() {
  const current = route.value;
  const rejection = server.rejection.value;
  if (rejection) return <Problem text={explain(rejection)} />;
  const { ban } = server.sanctions.value;
  if (ban && current.page !== "operator")
    return (
      <BanPage ban={ban}>
        <DataSettings />
      </BanPage>
    );
  return PAGES[current.page](current as never);
}

export function App() {
  const [crash] = useErrorBoundary(reportError);
  if (crash) return <Problem text={commonText.crashed} />;
  return (
    <>
      <CardDefs />
      <Admitted />
      {/* A table shows these links in its menu. For an exercise, the overview page has them. */}
      {!fillsScreen(route.value) && <LegalLinks />}
      <ReportDialog />
      <SanctionDialog />
      <ConfirmationDialog />
      <PageNotice />
      <Announcer />
    </>
  );
}
