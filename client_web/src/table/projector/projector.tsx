import { useEffect, useState } from "preact/hooks";
import listText from "#text/list";
import text from "#text/table";
import type { Review } from "../../generated/protocol";
import { hrefOf } from "../../state/route";
import { settings } from "../../state/settings";
import { BackLink } from "../../ui/back-link";
import { IconButton } from "../../ui/button";
import { useTitle } from "../../ui/hooks";
import { roundOf } from "../bar";
import { useTable } from "../context";
import { Chart } from "../list/chart";
import { Standings } from "../list/standings";
import { type Moment, momentsOf } from "../state/replay";
import { latestFinishedDeal } from "../state/view-facts";
import { useReview } from "../use-review";
import { OpenTable, titleOf } from "./open-table";

function millisecondsFor({ stage, plays, winner }: Moment): number {
  if (stage === "over") return 9000;
  if (plays.length === 0) return 4500;
  return winner === null ? 1200 : 2400;
}

/** Steps through a finished game, then goes on to the latest one if that is newer. */
function useReplay(isPaused: boolean): { review: Review; moment: Moment } | null {
  const latest = latestFinishedDeal(useTable().view);
  const [wanted, setWanted] = useState(latest);
  const [progress, setProgress] = useState({ number: 0, step: 0 });
  const review = useReview(wanted);
  const number = review?.row.number ?? 0;
  const step = progress.number === number ? progress.step : 0;
  const moments = review ? momentsOf(review) : [];
  const moment = moments[step];

  useEffect(() => {
    if (isPaused) return;
    if (!moment) return setWanted(latest);
    const next = () => setProgress({ number, step: step + 1 });
    const timer = setTimeout(next, millisecondsFor(moment) * settings.value.pace);
    return () => clearTimeout(timer);
  }, [number, step, isPaused, !moment && latest]);

  const shown = moment ?? moments.at(-1);
  return review && shown ? { review, moment: shown } : null;
}

function toggleFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else void document.documentElement.requestFullscreen();
}

/** Shows only finished games, even to a player, so that the players may see the screen. */
export function Projector() {
  const { id, view, route } = useTable();
  const [isPaused, setPaused] = useState(false);
  const replay = useReplay(isPaused);
  useTitle(text.projector);
  return (
    <div class="projector">
      <main class="felt">
        <div class="bar">
          <BackLink href={hrefOf({ page: "t", table: id, key: route.key })} label={text.toTable} />
          <h1>{replay ? titleOf(view, replay.review) : text.projector}</h1>
          <IconButton
            icon={isPaused ? "play" : "pause"}
            label={isPaused ? text.resume : text.pause}
            onClick={() => setPaused(!isPaused)}
          />
          {document.fullscreenEnabled && (
            <IconButton icon="expand" label={text.fullScreen} onClick={toggleFullScreen} />
          )}
        </div>
        {replay ? <OpenTable {...replay} /> : <p class="no-replay">{text.noReplay}</p>}
      </main>
      <aside class="paper stack">
        <h2>{listText.standings}</h2>
        <p class="hint">{roundOf(view)}</p>
        <Standings standings={view.standings} />
        <Chart />
      </aside>
    </div>
  );
}
