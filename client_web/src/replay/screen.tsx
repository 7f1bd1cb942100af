import { useEffect, useMemo, useState } from "preact/hooks";
import commonText from "#text/common";
import practiceText from "#text/practice";
import refusals from "#text/record-refusals";
import type * as P from "../generated/protocol";
import { useAnswer } from "../net/use-answer";
import { Outcome } from "../table/between/review";
import { explain } from "../text/refusals";
import { BackLink } from "../ui/back-link";
import { useTitle } from "../ui/hooks";
import { Problem } from "../ui/problem";
import { GameAnalysis, type GameSource } from "./analysis";
import { Board } from "./board";
import { Commentary, inWords } from "./commentary";
import { Findings } from "./findings";
import { framesOf, stepIn } from "./frames";
import { Rerun } from "./rerun";
import { Saving } from "./saving";
import { Stepper } from "./stepper";

interface ScreenProps {
  game: GameSource;
  back: { href: string; label: string };
  /** Stands in place of the analysis, where there must be none. */
  noAdvice?: string;
}

export function TopBar({ back, title }: { back: ScreenProps["back"]; title: string }) {
  useTitle(title);
  return (
    <div class="bar">
      <BackLink href={back.href} label={back.label} />
      <h1>{title}</h1>
    </div>
  );
}

function Replaying({ game, back, noAdvice, replay }: ScreenProps & { replay: P.Replay }) {
  const frames = useMemo(() => framesOf(replay), []);
  const findings = useMemo(() => new GameAnalysis(game), []);
  const [at, setAt] = useState(0);
  useEffect(() => (noAdvice ? undefined : findings.begin()), []);
  const frame = frames[at];
  if (!frame) return null;
  const current = stepIn(frame);
  function showStep(step: number) {
    setAt(frames.findIndex((each) => stepIn(each) === step));
    // On a phone the board is above the list.
    scrollTo(0, 0);
  }
  return (
    <main class="replay">
      <div class="felt">
        <TopBar back={back} title={practiceText.analysis} />
        <Board replay={replay} frame={frame} step={findings.analysis.value?.steps[current ?? -1]} />
        <Stepper at={at} last={frames.length - 1} words={inWords(replay, frame)} onMove={setAt} />
        <Commentary replay={replay} frame={frame} findings={findings} />
      </div>
      <div class="paper replay-notes">
        <Outcome names={replay} review={replay.review} />
        {noAdvice ? (
          <p class="hint">{noAdvice}</p>
        ) : (
          <>
            <Findings replay={replay} findings={findings} current={current} onStep={showStep} />
            <Rerun game={game} replay={replay} />
          </>
        )}
        {game.type === "table_game" && <Saving game={game} replay={replay} />}
      </div>
    </main>
  );
}

export function ReplayScreen(props: ScreenProps) {
  const answer = useAnswer({ type: "get_replay", game: props.game }).latest;
  if (answer === null) return <main class="lone">{commonText.loading}</main>;
  if (answer.type === "error") return <Problem text={explain(answer.reason, refusals)} />;
  return <Replaying {...props} replay={answer} />;
}
