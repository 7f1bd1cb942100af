import { useLayoutEffect, useState } from "preact/hooks";
import commonText from "#text/common";
import text from "#text/learn";
import { LESSONS } from "../generated/course";
import type * as P from "../generated/protocol";
import { server } from "../net/server";
import type { TurnMove } from "../net/types";
import { useAnswer } from "../net/use-answer";
import { signed } from "../text/figures";
import { adviceInWords } from "../text/practice";
import { explain } from "../text/refusals";
import { Button } from "../ui/button";
import { Board, Onward, useExerciseTable } from "./board";
import { type Lesson, titleOf, wordsOf } from "./course";
import { LessonDone } from "./lesson-done";

interface Judged {
  step: string;
  reply: P.StepJudged | P.Error;
  /** How many answers this step has had. */
  tries: number;
}

/** From the second miss on, the coach also names the move. */
function verdictInWords({ reply, tries }: Judged, right: string, wrong = ""): string {
  if (reply.type === "error") {
    const breaksRule = reply.reason.type === "must_follow";
    return (breaksRule && wrong) || explain(reply.reason);
  }
  const solution = reply.solution ? adviceInWords(reply.solution) : "";
  if (reply.verdict === "right") return right;
  if (reply.verdict === "playable") return text.playable(solution);
  return tries > 1 && solution ? `${wrong} ${text.solution(solution)}` : wrong;
}

function moodOf({ reply }: Judged) {
  if (reply.type !== "error") return reply.verdict;
  return reply.reason.type === "must_follow" ? "wrong" : undefined;
}

interface DealProps {
  lesson: Lesson;
  steps: readonly string[];
  onDone(): void;
}

function Deal({ lesson, steps, onDone }: DealProps) {
  const table = useExerciseTable();
  const [index, setIndex] = useState(0);
  const [last, setLast] = useState<Judged | null>(null);
  const step = steps[index] ?? "";
  const { answer: set } = useAnswer({ type: "get_step", lesson, step });
  const task = set?.type === "lesson_step" ? set : null;
  useLayoutEffect(() => {
    if (task) table.showScene(task.scene);
  }, [task]);

  async function submit(answer: TurnMove | number) {
    const reply = await server.ask({ type: "answer_step", lesson, step, answer });
    setLast((before) => ({ step, reply, tries: before?.step === step ? before.tries + 1 : 1 }));
    return reply.type === "error" ? null : (reply.view ?? null);
  }
  table.judge = submit;

  const judged = last?.step === step ? last : null;
  const mood = judged ? moodOf(judged) : undefined;
  const [ask, right, wrong] = wordsOf(lesson, step);
  const isAsking = task !== null && table.scene.value === task.scene && table.isSettled.value;
  const all: readonly string[] = LESSONS[lesson].flat();
  function words() {
    if (set?.type === "error") return explain(set.reason);
    if (judged)
      return (
        <>
          {(mood === "right" || mood === "wrong") && <b>{text[mood]} </b>}
          {verdictInWords(judged, right, wrong)}
        </>
      );
    return isAsking ? ask : table.hasView.value ? "" : commonText.loading;
  }
  return (
    <Board table={table} title={titleOf(lesson)} mood={mood} words={words()}>
      <small data-step={isAsking ? step : undefined}>
        {all.indexOf(step) + 1}/{all.length}
      </small>
      {mood === "right" ? (
        <Onward
          label={text.onward}
          onClick={() => (index + 1 < steps.length ? setIndex(index + 1) : onDone())}
        />
      ) : (
        isAsking &&
        task.choices.map((choice) => (
          <Button key={choice} look="small" data-number={choice} onClick={() => submit(choice)}>
            {signed(choice)}
          </Button>
        ))
      )}
    </Board>
  );
}

export function LessonPage({ lesson }: { lesson: Lesson }) {
  const [deal, setDeal] = useState(0);
  const steps = LESSONS[lesson][deal];
  if (!steps) return <LessonDone lesson={lesson} />;
  return <Deal key={deal} lesson={lesson} steps={steps} onDone={() => setDeal(deal + 1)} />;
}
