import commonText from "#text/common";
import text from "#text/operator";
import sanctioningText from "#text/sanctions";
import { ReportsPage } from "../moderation/reports-page";
import { server } from "../net/server";
import { hrefOf } from "../state/route";
import { Icon } from "../ui/icon";
import { ActsPage } from "./acts";
import { Entrance, WayIn } from "./entrance";
import { FindPage } from "./find";
import { isPlaceKind, linkTo } from "./links";
import { PersonPage } from "./person";
import { PlacePage } from "./place";
import { SettingsPage } from "./settings";
import { StatusPage } from "./status";

const SECTIONS = [
  { path: "", label: () => text.status, Page: StatusPage },
  { path: "reports", label: () => sanctioningText.reports, Page: ReportsPage },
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
  return (
    <div class="regulars operator">
      <nav class="felt">
        <a class="button round" href={hrefOf({ page: "home" })} aria-label={commonText.home}>
          <Icon name="home" />
        </a>
        {server.isOperator.value &&
          SECTIONS.map(({ path: to, label }) => (
            <a
              key={to}
              class="tab"
              href={linkTo(to)}
              aria-current={to === path ? "page" : undefined}
            >
              {label()}
            </a>
          ))}
      </nav>
      <main key={path} class="stack">
        <Content path={path} />
      </main>
    </div>
  );
}
