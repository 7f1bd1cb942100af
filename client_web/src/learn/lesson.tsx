import { useLayoutEffect, useState } from "preact/hooks";
import commonText from "#text/common";
import text from "#text/learn";
import { LESSONS } from "../generated/course";
import type * as P from "../generated/protocol";
import { server } from "../net/server";
import type { TurnMove } from "../net/types";
import { useAnswer } from "../net/use-answer";
import { StoredMap } from "../platform/storage";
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
  /** Whether the rules allow only one card. */
  isForced: boolean;
}

/** From the second miss on, the coach also names the move. */
function verdictInWords({ reply, tries, isForced }: Judged, right: string, wrong = ""): string {
  if (reply.type === "error") {
    // `wrong` explains following suit only if one card is legal. Otherwise it is about legal cards.
    const breaksRule = reply.reason.type === "must_follow";
    return (breaksRule && isForced && wrong) || explain(reply.reason);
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
  step: string;
  onDone(): void;
}

function Deal({ lesson, step, onDone }: DealProps) {
  const table = useExerciseTable();
  const [last, setLast] = useState<Judged | null>(null);
  const { answer: set } = useAnswer({ type: "get_step", lesson, step });
  const task = set?.type === "lesson_step" ? set : null;
  useLayoutEffect(() => {
    if (task) table.showScene(task.scene);
  }, [task]);

  async function submit(answer: TurnMove | number) {
    const reply = await server.ask({ type: "answer_step", lesson, step, answer });
    const prompt = task?.scene.views.at(-1)?.prompt;
    const isForced = prompt?.type === "card_prompt" && prompt.cards.length === 1;
    setLast((before) => {
      const tries = before?.step === step ? before.tries + 1 : 1;
      return { step, reply, tries, isForced };
    });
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
        <Onward label={text.onward} onClick={onDone} />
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

/** A reload, or a look at another page, must not send the learner back to the first step. */
const reached = new StoredMap<{ step: string }>("lessons", 1);

export function LessonPage({ lesson }: { lesson: Lesson }) {
  const deals: readonly (readonly string[])[] = LESSONS[lesson];
  const steps = deals.flat();
  const [index, setIndex] = useState(() =>
    Math.max(steps.indexOf(reached.get(lesson).step ?? ""), 0),
  );
  const step = steps[index];
  if (!step) return <LessonDone lesson={lesson} />;
  function goOn() {
    reached.update(lesson, { step: steps[index + 1] });
    setIndex(index + 1);
  }
  const deal = deals.findIndex((each) => each.includes(step));
  return <Deal key={deal} lesson={lesson} step={step} onDone={goOn} />;
}
