import { useEffect, useState } from "preact/hooks";
import { IconButton } from "../../../ui/button";
import { useTitle } from "../../../ui/hooks";
import { QrCode } from "../../../ui/link";
import { Go } from "../parts/actions";
import { Announcements } from "../parts/announcements";
import { Name, Typed } from "../parts/name";
import { Progress } from "../parts/progress";
import { usePage, useRoom } from "../state/context";
import { roomKeys } from "../state/keys";
import { urlIn } from "../state/places";
import { roomText } from "../text/room";
import { watchingText as text } from "../text/watching";
import { Race } from "./race";
import { titleOf } from "./standings";
import { StandingsTable } from "./standings-table";

const LINES = 10;
const NAMES = 36;
const PAGE_SHOWN_MS = 10_000;

function Leaderboard() {
  const [offset, setOffset] = useState(0);
  const [turns, setTurns] = useState(true);
  const page = usePage({ type: "standings_query", offset, limit: LINES, entrant: null });
  const count = page?.count ?? 0;
  useEffect(() => {
    if (!turns) return;
    const turn = () => setOffset((old) => (old + LINES < count ? old + LINES : 0));
    const timer = setInterval(turn, PAGE_SHOWN_MS);
    return () => clearInterval(timer);
  }, [turns, count]);
  return (
    <section class="paper board">
      <div class="table-card-head">
        <h2>{titleOf(page)}</h2>
        {count > LINES && (
          <small>
            {roomText.range(offset + 1, Math.min(count, offset + LINES), count)}
            <IconButton
              icon={turns ? "pause" : "play"}
              label={turns ? text.holdPage : text.turnPages}
              onClick={() => setTurns(!turns)}
            />
          </small>
        )}
      </div>
      {page && <StandingsTable {...page} />}
    </section>
  );
}

/** The latest to enter, who look up to see whether it worked. */
function Arrivals() {
  const offset = Math.max(0, useRoom().view.entrants - NAMES);
  const page = usePage({ type: "entrants_query", offset, limit: NAMES });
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
  const { id, view, keys } = useRoom();
  const isEntryOpen = view.phase === "entry";
  const invitation = isEntryOpen && (keys.value?.invitation ?? roomKeys.get(id).join);
  useTitle(view.name);
  return (
    <main class="felt hall">
      <header>
        <div>
          <h1>
            <Typed text={view.name} />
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
        {!isEntryOpen && <Race />}
        <figure class={invitation ? "hall-code large" : "hall-code"}>
          <QrCode url={invitation ? urlIn(id, "join", invitation) : urlIn(id, "standings")} />
          <figcaption>{invitation ? text.scanToJoin : text.scanToWatch}</figcaption>
        </figure>
      </div>
    </main>
  );
}
