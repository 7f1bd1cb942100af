import { useEffect, useState } from "preact/hooks";
import text from "#text/grades";
import type { GetGrade, Grade, Mistake } from "../generated/protocol";
import { type Reason, server } from "../net/server";
import { load, remove, save } from "../platform/storage";
import { explain } from "../text/refusals";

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

export function failureInWords(failure: Reason): string {
  return failure.type === "not_offered" ? text.notYet : explain(failure);
}

export function costOf(mistakes: Mistake[]): number {
  return mistakes.reduce((sum, { cost }) => sum + cost, 0);
}

type ReplayStart = Pick<Mistake, "kind" | "step"> & { table: string; number: number };

/** The decision at which that game's replay opens next. It is stored, for a new tab to find. */
export function setReplayStart(table: string, number: number, { kind, step }: Mistake): void {
  save("replayStart", { table, number, kind, step });
}

export function takeReplayStart(game: GetGrade["game"]): ReplayStart | undefined {
  const start = load<ReplayStart>("replayStart");
  if (game.type !== "table_game" || start?.table !== game.table) return undefined;
  remove("replayStart");
  return start.number === game.number ? start : undefined;
}
