import { useEffect, useState } from "preact/hooks";
import type { GetGrade, Grade, Mistake } from "../generated/protocol";
import { type Reason, server } from "../net/server";

export type GradeQuestion = Pick<GetGrade, "game" | "position">;

export interface Grading {
  /** In the order of the questions, as far as they are answered. Null for one that was refused. */
  grades: (Grade | null)[];
  failure: Reason | null;
  isDone: boolean;
}

/** Asks for one grade after another, so that a long series takes one place in the server's queue. */
export function useGrades(questions: GradeQuestion[]): Grading {
  const key = JSON.stringify(questions);
  const [got, setGot] = useState({
    key,
    grades: [] as Grading["grades"],
    failure: null as Reason | null,
  });
  useEffect(() => {
    const leaving = new AbortController();
    void (async () => {
      const grades: Grading["grades"] = [];
      let failure: Reason | null = null;
      for (const question of questions) {
        const answer = await server.ask({ type: "get_grade", ...question }, leaving);
        if (leaving.signal.aborted) return;
        if (answer.type === "error") failure = answer.reason;
        grades.push(answer.type === "error" ? null : answer.grade);
        setGot({ key, grades: [...grades], failure });
      }
    })();
    return () => leaving.abort();
  }, [key]);
  const { grades, failure } = got.key === key ? got : { grades: [], failure: null };
  return { grades, failure, isDone: grades.length === questions.length };
}

export function costOf(mistakes: Mistake[]): number {
  return mistakes.reduce((sum, { cost }) => sum + cost, 0);
}

/** The decision at which the next replay opens. */
export const replayStart: { at?: Mistake } = {};
