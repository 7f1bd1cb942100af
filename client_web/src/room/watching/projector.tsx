import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import pagerText from "#text/pager";
import roomText from "#text/room/room";
import text from "#text/room/watching";
import { useScreenOn } from "../../platform/screen";
import { categoryName } from "../../text/club";
import { dotted } from "../../text/common";
import { roomTitle } from "../../text/room-title";
import { IconButton } from "../../ui/button";
import { useTimer, useTitle } from "../../ui/hooks";
import { OnlyHereHint } from "../../ui/link";
import { type Paging, usePaging } from "../../ui/pager";
import { QrCode } from "../../ui/qr-code";
import { Go } from "../parts/actions";
import { Announcements } from "../parts/announcements";
import { Name, Typed } from "../parts/name";
import { Progress } from "../parts/progress";
import { usePage, useRoom } from "../state/context";
import { roomKeys } from "../state/keys";
import { urlIn } from "../state/paths";
import { Race } from "./race";
import { titleOf } from "./standings";
import { StandingsTable } from "./standings-table";
import { TeamsTable } from "./teams";

const LINES = 10;
const TEAMS = 4;
const NAMES = 36;
const PAGE_SHOWN_MS = 10_000;

interface TurningProps extends Paging {
  title: string;
  count: number;
  /** Whether other rankings follow, so that the pause button shows even for a single page. */
  hasMore?: boolean;
  children: ComponentChildren;
}

/** A board that turns its own pages. */
function SelfTurningPanel(props: TurningProps) {
  const { title, count, offset, limit, turnTo, hasMore, children } = props;
  const [turns, setTurns] = useState(true);
  const turn = () => turnTo(offset + limit < count ? offset + limit : 0);
  useTimer(turns ? PAGE_SHOWN_MS : null, turn, [turns, count, offset, title, hasMore]);
  return (
    <section class="paper board">
      <div class="table-card-head">
        <h2>{title}</h2>
        {(count > limit || hasMore) && (
          <small>
            {pagerText.range(offset + 1, Math.min(count, offset + limit), count)}
            <IconButton
              icon={turns ? "pause" : "play"}
              label={turns ? text.holdPage : text.turnPages}
              onClick={() => setTurns(!turns)}
            />
          </small>
        )}
      </div>
      {children}
    </section>
  );
}

function Leaderboard() {
  const paging = usePaging(LINES);
  const [category, setCategory] = useState<string | null>(null);
  const page = usePage({ type: "standings_query", ...paging.range, entrant: null, category });
  const { categories = [], count = 0 } = page ?? {};
  /** After a ranking's last page, the next category's ranking is shown. */
  function turnTo(offset: number) {
    paging.turnTo(offset);
    if (offset === 0) setCategory(categories[categories.indexOf(category ?? "") + 1] ?? null);
  }
  const shown = page?.query.category;
  const title = dotted(titleOf(page), shown && categoryName(shown));
  return (
    <SelfTurningPanel {...{ ...paging, turnTo, title, count }} hasMore={categories.length > 0}>
      {page && <StandingsTable {...page} isBrief />}
    </SelfTurningPanel>
  );
}

function TeamBoard() {
  const paging = usePaging(TEAMS);
  const page = usePage({ type: "teams_query", ...paging.range });
  return (
    <SelfTurningPanel {...paging} title={text.teams} count={page?.count ?? 0}>
      {page && <TeamsTable lines={page.lines} />}
    </SelfTurningPanel>
  );
}

/** The latest entrants, so that they can see on the projector that their entry worked. */
function Arrivals() {
  const [offset, setOffset] = useState(0);
  const page = usePage({ type: "entrants_query", offset, limit: NAMES });
  useEffect(() => setOffset(Math.max(0, (page?.count ?? 0) - NAMES)), [page?.count]);
  return (
    <section class="paper board">
      <h2>{roomText.players}</h2>
      <ul class="arrivals">
        {page?.lines
          .filter(({ status }) => status !== "removed")
          .map((line) => (
            <li key={line.entrant}>
              <Name of={line} />
            </li>
          ))}
      </ul>
    </section>
  );
}

export function Projector() {
  const { id, view, part } = useRoom();
  const isEntryOpen = view.phase === "entry";
  const invitation =
    isEntryOpen && (part.keys.invitation ?? (part.may_join && roomKeys.get(id).join));
  useTitle(roomTitle(view.name));
  useScreenOn();
  return (
    <main class="felt hall">
      <header>
        <div>
          <h1>
            <Typed text={roomTitle(view.name)} />
          </h1>
          <Progress />
        </div>
        <Go to={[""]} look="quiet" icon="back">
          {roomText.toRoom}
        </Go>
      </header>
      {isEntryOpen ? <Arrivals /> : <Leaderboard />}
      <div class="hall-side">
        <Announcements />
        {!isEntryOpen && (view.settings.team_size ? <TeamBoard /> : <Race />)}
        <figure class={invitation ? "hall-code large" : "hall-code"}>
          <QrCode url={invitation ? urlIn(id, "join", invitation) : urlIn(id, "standings")} />
          <figcaption>{invitation ? text.scanToJoin : text.scanToWatch}</figcaption>
        </figure>
        <OnlyHereHint url={urlIn(id, "")} />
      </div>
    </main>
  );
}
