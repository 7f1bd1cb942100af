import gradeText from "#text/grades";
import text from "#text/replay";
import { costOf, failureInWords, type Grading } from "../coach/grades";
import { MistakeEntry, placeOf } from "../coach/mistake";
import type { Replay } from "../generated/protocol";
import { cardName } from "../text/cards";
import { Button } from "../ui/button";
import type { GameAnalysis } from "./analysis";
import { OutlookChart } from "./chart";
import { type Finding, nameAt, trickOf } from "./frames";

export interface GradesProps {
  replay: Replay;
  grading: Grading;
  found: Finding[];
  at: number;
  onShow(frame: number): void;
}

/** What each player gave away, the viewer first. */
export function Grades({ replay, grading, found, at, onShow }: GradesProps) {
  const { grades, failure, isDone } = grading;
  if (failure) return <p role="alert">{failureInWords(failure)}</p>;
  return (
    <section class="stack" data-graded={isDone}>
      <h2>{gradeText.title}</h2>
      <p class="hint">{isDone ? gradeText.legend : gradeText.grading}</p>
      {grades.map(
        (grade) =>
          grade && (
            <div key={grade.position} class="stack" data-grade={grade.position}>
              <p class="grade-line">
                <b class="name">{nameAt(replay, grade.position)}</b>
                {grade.mistakes.length
                  ? gradeText.gaveAway(costOf(grade.mistakes))
                  : gradeText.nothing}
              </p>
              <ol class="costly" hidden={!grade.mistakes.length}>
                {found
                  .filter(({ position }) => position === grade.position)
                  .map(({ mistake, frame }, index) => (
                    <li key={index}>
                      <button
                        type="button"
                        aria-current={frame === at}
                        onClick={() => onShow(frame)}
                      >
                        <MistakeEntry mistake={mistake} where={placeOf(mistake)} />
                      </button>
                    </li>
                  ))}
              </ol>
            </div>
          ),
      )}
    </section>
  );
}

interface OpenCardsProps {
  replay: Replay;
  findings: GameAnalysis;
  current: number | null;
  onStep(step: number): void;
}

/** What the solver finds with all cards open. */
export function OpenCards({ replay, findings, current, onStep }: OpenCardsProps) {
  const analysis = findings.analysis.value;
  const failure = findings.failure.value;
  if (failure) return <p role="alert">{failureInWords(failure)}</p>;
  if (!analysis) return <p class="hint">{analysis === null ? text.noAnalysis : text.analysing}</p>;
  const index = analysis.turning_step ?? -1;
  const turning = analysis.steps[index];
  return (
    <section class="stack">
      <h2>{text.chart}</h2>
      <OutlookChart analysis={analysis} current={current} />
      {turning ? (
        <Button onClick={() => onStep(index)}>
          {text.turned}: {text.trick(trickOf(index))}, {cardName(turning.card)} (
          {nameAt(replay, turning.position)})
        </Button>
      ) : (
        <p>{text.neverTurned}</p>
      )}
      <p class="hint">{text.legend}</p>
    </section>
  );
}
