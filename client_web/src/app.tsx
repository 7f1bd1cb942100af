import { useErrorBoundary } from "preact/hooks";
import { CardDefs } from "./cards";
import { server } from "./net/server";
import { GuidePage } from "./pages/guide/page";
import { HomePage } from "./pages/home/page";
import { TablePage } from "./pages/table/page";
import { hrefOf, route } from "./state/route";
import { commonText } from "./text/common";
import { explain } from "./text/refusals";
import { QuestionDialog } from "./ui/dialog";
import { lazy } from "./ui/lazy";
import { Announcer, PageNotice } from "./ui/messages";
import { Problem } from "./ui/problem";

const RegularsPage = lazy(async () => (await import("./pages/regulars/page")).RegularsPage);

function Page() {
  const current = route.value;
  const rejection = server.rejection.value;
  if (rejection) return <Problem text={explain(rejection)} />;
  switch (current.page) {
    case "home":
      return <HomePage />;
    case "guide":
      return <GuidePage />;
    case "regulars":
      return <RegularsPage path={current.path} />;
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
      <Page />
      <QuestionDialog />
      <PageNotice />
      <Announcer />
    </>
  );
}
