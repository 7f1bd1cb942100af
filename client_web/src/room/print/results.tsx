import { useEffect, useState } from "preact/hooks";
import roomText from "#text/room/room";
import text from "#text/room/watching";
import type { StandingsPage, TeamsPage } from "../../generated/protocol";
import { MAX_PAGE_LINES } from "../../generated/rules";
import { server } from "../../net/server";
import { money } from "../../text/list";
import { Typed } from "../parts/name";
import { Loading } from "../parts/panel";
import { useRoom } from "../state/context";
import type { Query } from "../state/watches";
import { dayAndTime } from "../text/figures";
import { report } from "../text/refusals";
import { dotted } from "../text/room";
import { titleOf } from "../watching/standings";
import { StandingsTable } from "../watching/standings-table";
import { TeamsTable } from "../watching/teams";

/** All pages of a query as one. */
async function readWhole<P extends StandingsPage | TeamsPage>(type: P["query"]["type"]) {
  const lines: P["lines"][number][] = [];
  for (;;) {
    const query = { type, offset: lines.length, limit: MAX_PAGE_LINES } as Query;
    const answer = await server.ask({ type: "read_room", query });
    if (answer.type === "error") return void report(answer.reason);
    const page = answer.page as P;
    lines.push(...page.lines);
    if (lines.length >= page.count || page.lines.length === 0) return { ...page, lines } as P;
  }
}

export function Results() {
  const { view } = useRoom();
  const [read, setRead] = useState<{ players?: StandingsPage; teams?: TeamsPage }>({});
  useEffect(() => {
    void Promise.all([
      readWhole<StandingsPage>("standings_query"),
      view.settings.team_size ? readWhole<TeamsPage>("teams_query") : undefined,
    ]).then(([players, teams]) => setRead({ players, teams }));
  }, [view.phase, view.acts]);
  const { players, teams } = read;
  if (!players) return <Loading />;
  return (
    <section class="printed-results stack">
      <h2>
        <Typed text={view.name} />
      </h2>
      <p>
        {dotted(
          titleOf(players),
          dayAndTime(server.now()),
          roomText.entrants(players.count),
          players.pot > 0 && text.pot(money(players.pot)),
        )}
      </p>
      <StandingsTable {...players} />
      {teams && <h2>{text.teams}</h2>}
      {teams && <TeamsTable lines={teams.lines} />}
    </section>
  );
}
