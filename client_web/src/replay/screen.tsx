import { useEffect, useMemo, useState } from "preact/hooks";
import commonText from "#text/common";
import practiceText from "#text/practice";
import refusals from "#text/record-refusals";
import { takeReplayStart, useGrades } from "../coach/grades";
import type * as P from "../generated/protocol";
import { useAnswer } from "../net/use-answer";
import { Outcome } from "../table/between/review";
import { POSITIONS } from "../table/state/replay";
import { explain } from "../text/refusals";
import { BackLink } from "../ui/back-link";
import { useTitle } from "../ui/hooks";
import { Problem } from "../ui/problem";
import { GameAnalysis, type GameSource } from "./analysis";
import { Board } from "./board";
import { Commentary, inWords } from "./commentary";
import { Grades, OpenCards } from "./findings";
import { frameShowing, framesOf, stepIn } from "./frames";
import { Rerun } from "./rerun";
import { Saving } from "./saving";
import { Stepper } from "./stepper";

interface ScreenProps {
  game: GameSource;
  back: { href: string; label: string };
  /** If given, no analysis is requested, and this text is shown instead. */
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

/** Scrolls to the comment, which on a phone may be off screen after a tap in the list below it. */
function showComment() {
  requestAnimationFrame(() => {
    const explained = [...document.querySelectorAll(".commentary [data-mistake]")].at(-1);
    (explained ?? document.querySelector(".commentary"))?.scrollIntoView(false);
  });
}

function Replaying({ game, back, noAdvice, replay }: ScreenProps & { replay: P.Replay }) {
  const frames = useMemo(() => framesOf(replay), []);
  const findings = useMemo(() => new GameAnalysis(game), []);
  const [start] = useState(() => {
    const decision = takeReplayStart(game);
    return decision ? frameShowing(frames, decision) : 0;
  });
  const [at, setAt] = useState(start);
  const first = replay.own_position ?? 0;
  const positions = noAdvice ? [] : POSITIONS;
  const grading = useGrades(positions.map((at) => ({ game, position: (first + at) % 3 })));
  const found = grading.grades.flatMap((grade) =>
    (grade?.mistakes ?? []).map((mistake) => ({
      mistake,
      position: grade?.position ?? 0,
      frame: frameShowing(frames, mistake),
    })),
  );
  useEffect(() => (noAdvice ? undefined : findings.begin()), []);
  const opensAtMistake = start > 0 && at === start && found.some((each) => each.frame === start);
  // Findings that arrive later add a button above the explanation, and push it down.
  useEffect(
    () => void (opensAtMistake && showComment()),
    [opensAtMistake, found.length, findings.analysis.value],
  );
  const frame = frames[at];
  if (!frame) return null;
  const current = stepIn(frame);
  function show(index: number) {
    setAt(index);
    showComment();
  }
  const showStep = (step: number) => show(frames.findIndex((each) => stepIn(each) === step));
  const graded = { replay, grading, found, at, onShow: show };
  return (
    <main class="replay">
      <div class="felt">
        <TopBar back={back} title={practiceText.analysis} />
        <Board replay={replay} frame={frame} step={findings.analysis.value?.steps[current ?? -1]} />
        <Stepper at={at} last={frames.length - 1} words={inWords(replay, frame)} onMove={setAt} />
        <Commentary {...graded} frame={frame} findings={findings} />
      </div>
      <div class="paper replay-notes">
        {!noAdvice && <Grades {...graded} />}
        <Outcome names={replay} review={replay.review} />
        {noAdvice ? (
          <p class="hint">{noAdvice}</p>
        ) : (
          <>
            {grading.failure?.type !== "not_offered" && (
              <OpenCards replay={replay} findings={findings} current={current} onStep={showStep} />
            )}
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
