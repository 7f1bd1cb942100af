import { useState } from "preact/hooks";
import anytimeText from "#text/room/anytime";
import listsText from "#text/room/lists";
import roomText from "#text/room/room";
import text from "#text/room/watching";
import type { StandingsPage } from "../../generated/protocol";
import { server } from "../../net/server";
import { download } from "../../platform/download";
import { notifyRefusal } from "../../state/notice";
import { language } from "../../state/settings";
import { categoryName } from "../../text/club";
import { money } from "../../text/figures";
import { LinkButton } from "../../ui/button";
import { Select } from "../../ui/fields";
import { Pager } from "../../ui/pager";
import { OwnRank } from "../own-part";
import { Go } from "../parts/actions";
import { Search, useSearchedPaging } from "../parts/paging";
import { Loading, Panel } from "../parts/panel";
import { usePage, useRoom } from "../state/context";
import { Race } from "./race";
import { StandingsTable } from "./standings-table";
import { Teams } from "./teams";

const LEADERS = 10;
const LINES = 50;

export function titleOf(page: Pick<StandingsPage, "final"> | null): string {
  return page?.final ? text.final : roomText.standings;
}

function ToBoards() {
  if (!["duplicate", "anytime"].includes(useRoom().view.settings.format)) return null;
  return <Go to={["boards"]}>{roomText.boards}</Go>;
}

/** In an anytime tournament, the standings cover only the deals that the viewer has played. */
function useTitleOf(page: StandingsPage | null): string {
  const { isAnytime, part, view } = useRoom();
  const { boards = 0 } = part;
  return isAnytime && boards < view.settings.deals ? anytimeText.after(boards) : titleOf(page);
}

function useIsSealed(): boolean {
  const { isAnytime, part } = useRoom();
  return isAnytime && !part.boards;
}

function NoStandings({ why }: { why: string }) {
  return (
    <Panel title={roomText.standings}>
      <p>{why}</p>
    </Panel>
  );
}

export function Leaders() {
  const page = usePage({ type: "standings_query", limit: LEADERS, entrant: null, category: null });
  const title = useTitleOf(page);
  if (useIsSealed()) return <NoStandings why={anytimeText.sealed} />;
  return (
    <Panel title={title}>
      {page ? <StandingsTable {...page} /> : <Loading />}
      <div class="actions">
        <Go to={["standings"]}>{text.whole}</Go>
        <ToBoards />
      </div>
    </Panel>
  );
}

function ResultsLink({ room, withPasses = false }: { room: string; withPasses?: boolean }) {
  const passes = withPasses ? "&pass_numbers=true" : "";
  const href = `/api/rooms/${room}/results.csv?language=${language.value}${passes}`;
  /** With pass numbers or on a members-only server, the secret is needed. A link cannot send it. */
  async function downloadAsMember(event: Event) {
    event.preventDefault();
    const headers = { Authorization: `Bearer ${server.secret.value}` };
    const answer = await fetch(href, { headers }).catch(() => null);
    if (answer?.ok) download("results.csv", await answer.blob(), "text/csv");
    else notifyRefusal({ type: "unavailable" });
  }
  const onClick = withPasses || server.switches.value.members_only ? downloadAsMember : undefined;
  return (
    <LinkButton icon="download" download href={href} onClick={onClick}>
      {withPasses ? text.csvWithPasses : text.csv}
    </LinkButton>
  );
}

function Everyone() {
  const { id, view, part, isAnytime } = useRoom();
  const { paging, onSearch, window } = useSearchedPaging(LINES);
  const [category, setCategory] = useState<string | null>(null);
  const page = usePage({ type: "standings_query", ...window, entrant: null, category });
  function choose(chosen: string | null) {
    setCategory(chosen);
    paging.turnTo(0);
  }
  return (
    <Panel title={useTitleOf(page)}>
      {page && (page.categories.length > 0 || category !== null) && (
        <Select
          label={text.ranking}
          value={category}
          options={[null, ...page.categories]}
          show={(each) => (each === null ? text.overall : categoryName(each))}
          onChange={choose}
        />
      )}
      {view.entrants > LEADERS && part.entrant !== null && (
        <OwnRank entrant={part.entrant} category={category} />
      )}
      {view.entrants > LINES && <Search onSearch={onSearch} />}
      {page ? <StandingsTable {...page} /> : <Loading />}
      {page?.count === 0 && <p class="hint">{roomText.nothingFound}</p>}
      <Pager {...paging} count={page?.count ?? 0} />
      {view.settings.format === "duplicate" && <p class="hint">{text.duplicateHint}</p>}
      {isAnytime && (
        <p class="hint">
          {anytimeText.hint} {anytimeText.mustFinish}
        </p>
      )}
      {page !== null && page.pot > 0 && category === null && <p>{text.pot(money(page.pot))}</p>}
      <div class="actions">
        <ToBoards />
        {(!isAnytime || view.phase === "finished") && (
          <>
            <Go to={["show"]} icon="expand">
              {text.projector}
            </Go>
            <Go to={["print", "results"]} icon="print">
              {listsText.print}
            </Go>
            <ResultsLink room={id} />
            {part.director && page?.has_pass_numbers && <ResultsLink room={id} withPasses />}
          </>
        )}
      </div>
    </Panel>
  );
}

export function Standings() {
  const { view, isAnytime } = useRoom();
  if (useIsSealed()) return <NoStandings why={anytimeText.sealed} />;
  if (view.series === 0) return <NoStandings why={text.notYet} />;
  return (
    <>
      <Everyone />
      {view.settings.team_size !== null && <Teams />}
      {!isAnytime && <Race />}
    </>
  );
}
