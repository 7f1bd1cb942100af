import { Fragment } from "preact";
import refusals from "#text/room/refusals";
import roomText from "#text/room/room";
import text from "#text/room/watching";
import type { StandingsPage, TeamsPage } from "../../generated/protocol";
import { MAX_PAGE_LINES } from "../../generated/rules";
import { server } from "../../net/server";
import { type Ask, useFetched } from "../../net/use-answer";
import { accepted } from "../../state/notice";
import { categoryName } from "../../text/club";
import { dotted } from "../../text/common";
import { dayAndTime, money } from "../../text/figures";
import { roomTitle } from "../../text/room-title";
import { Typed } from "../parts/name";
import { Loading } from "../parts/panel";
import { useRoom } from "../state/context";
import type { Query } from "../state/watches";
import { titleOf } from "../watching/standings";
import { StandingsTable } from "../watching/standings-table";
import { TeamsTable } from "../watching/teams";

/** All pages of a query as one. */
async function readWhole<P extends StandingsPage | TeamsPage>(ask: Ask, type: P["query"]["type"]) {
  const lines: P["lines"][number][] = [];
  for (;;) {
    const query = { type, offset: lines.length, limit: MAX_PAGE_LINES } as Query;
    const answer = accepted(await ask({ type: "read_room", query }), refusals);
    if (!answer) return null;
    const page = answer.page as P;
    lines.push(...page.lines);
    if (lines.length >= page.count || page.lines.length === 0) return { ...page, lines } as P;
  }
}

export function Results() {
  const { view } = useRoom();
  const readBoth = (ask: Ask) =>
    Promise.all([
      readWhole<StandingsPage>(ask, "standings_query"),
      view.settings.team_size ? readWhole<TeamsPage>(ask, "teams_query") : null,
    ]);
  const [players, teams] = useFetched(readBoth, [view.phase, view.acts]).latest ?? [];
  if (!players) return <Loading />;
  return (
    <section class="printed-results stack">
      <h2>
        <Typed text={roomTitle(view.name)} />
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
      {players.categories.map((category) => (
        <Fragment key={category}>
          <h2>{categoryName(category)}</h2>
          <StandingsTable
            query={{ category }}
            final={players.final}
            lines={players.lines.filter((line) =>
              line.categories.some((each) => each.category === category),
            )}
          />
        </Fragment>
      ))}
      {teams && <h2>{text.teams}</h2>}
      {teams && <TeamsTable lines={teams.lines} />}
    </section>
  );
}
