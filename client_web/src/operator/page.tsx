import commonText from "#text/common";
import text from "#text/operator";
import sanctionsText from "#text/sanctions";
import { server } from "../net/server";
import { PageFrame } from "../ui/frame";
import { ActsPage } from "./acts";
import { Entrance, WayIn } from "./entrance";
import { FindPage } from "./find";
import { isPlaceKind, linkTo } from "./links";
import { PersonPage } from "./person";
import { PlacePage } from "./place";
import { ReportsPage } from "./reports-page";
import { SettingsPage } from "./settings";
import { StatusPage } from "./status";

const SECTIONS = [
  { path: "", label: () => text.status, Page: StatusPage },
  { path: "reports", label: () => sanctionsText.reports, Page: ReportsPage },
  { path: "find", label: () => text.find, Page: FindPage },
  { path: "settings", label: () => text.settings, Page: SettingsPage },
  { path: "log", label: () => text.log, Page: ActsPage },
];

function Content({ path }: { path: string }) {
  const [page = "", id = ""] = path.split("/");
  if (page === "enter") return <Entrance secret={id} />;
  if (server.status.value === "connecting") return <p class="hint">{commonText.loading}</p>;
  if (!server.isOperator.value) return <WayIn />;
  if (page === "person") return <PersonPage id={id} />;
  if (isPlaceKind(page)) return <PlacePage kind={page} id={id} />;
  const Page = SECTIONS.find((section) => section.path === page)?.Page ?? StatusPage;
  return <Page />;
}

export function OperatorPage({ path }: { path: string }) {
  const tabs = (server.isOperator.value ? SECTIONS : []).map((section) => ({
    href: linkTo(section.path),
    label: section.label(),
    isCurrent: section.path === path,
  }));
  return (
    <PageFrame look="boxed-page operator" tabs={tabs}>
      <Content key={path} path={path} />
    </PageFrame>
  );
}
