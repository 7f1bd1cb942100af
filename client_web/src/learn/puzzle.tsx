import { useLayoutEffect, useState } from "preact/hooks";
import commonText from "#text/common";
import text from "#text/learn";
import { LESSON_ABOUT } from "../generated/course";
import type * as P from "../generated/protocol";
import { server } from "../net/server";
import { useAnswer } from "../net/use-answer";
import { notifyRefusal } from "../state/notice";
import { go } from "../state/route";
import { signed } from "../text/figures";
import { adviceInWords } from "../text/practice";
import { reasonInWords, themeName } from "../text/reasons";
import { explain } from "../text/refusals";
import { LinkButton } from "../ui/button";
import { Board, Onward, useExerciseTable } from "./board";
import { lessonHref, type Theme } from "./course";
import { oddsInWords } from "./odds";

export interface Wanted {
  source: NonNullable<P.GetPuzzle["source"]>;
  theme?: Theme;
}

function Verdict({ judged, kind }: { judged: P.PuzzleJudged; kind: P.Puzzle["kind"] }) {
  const { is_right, answers, reason, odds } = judged;
  const [best, ...equals] = answers.map((move) => adviceInWords(move));
  // Equally good answers are not listed if they include discards, which take too much space.
  const isBrief = kind !== "discard" && kind !== "game";
  const alike = equals.length > 0 && isBrief && text.alike([best, ...equals].join(", "));
  return (
    <>
      <b>{is_right ? text.right : text.better(best ?? "")}</b> {reason && reasonInWords(reason)}{" "}
      <small>
        {odds && oddsInWords(odds, kind)} {alike}
      </small>
    </>
  );
}

function OnePuzzle({ source, theme, onNext }: Wanted & { onNext(): void }) {
  const table = useExerciseTable();
  const [judged, setJudged] = useState<P.PuzzleJudged | null>(null);
  const { answer: set } = useAnswer({ type: "get_puzzle", source, theme });
  const puzzle = set?.type === "puzzle_set" ? set.puzzle : null;
  useLayoutEffect(() => {
    if (puzzle) table.showScene(puzzle.scene);
  }, [puzzle]);
  table.judge = async (answer) => {
    const reply = await server.ask({ type: "answer_puzzle", puzzle: puzzle?.key ?? "", answer });
    if (reply.type !== "error") {
      setJudged(reply);
      return reply.view;
    }
    notifyRefusal(reply.reason);
    if (reply.reason.type === "no_such_exercise") onNext();
    return null;
  };

  function words() {
    if (set === null) return commonText.loading;
    if (set.type === "error") return explain(set.reason);
    if (!puzzle) return source === "mistakes" ? text.noMistakes : text.noPuzzles;
    if (judged) return <Verdict judged={judged} kind={puzzle.kind} />;
    const hasPast = puzzle.scene.tricks.length > 0;
    return `${text.tasks[puzzle.kind]} ${hasPast ? text.seeHistory : ""}`;
  }
  function rating() {
    if (!puzzle?.rating) return "";
    if (!judged) return text.difficulty(puzzle.rating);
    const change = judged.rating_change ? ` (${signed(judged.rating_change, "+")})` : "";
    return text.ownRating(judged.rating) + change;
  }
  const mood = judged ? (judged.is_right ? "right" : "wrong") : undefined;
  const title = theme ? themeName(theme) : text.sources[source];
  const toRated = () => go({ page: "learn", path: "puzzles" });
  return (
    <Board table={table} title={title} mood={mood} words={words()}>
      <small data-puzzle={puzzle?.key}>{rating()}</small>
      {/* The lessons are on declared games, and would teach the opposite of a Ramsch. */}
      {judged?.reason && !judged.is_right && puzzle?.kind !== "ramsch" && (
        <LinkButton look="small" href={lessonHref(LESSON_ABOUT[judged.reason.theme])}>
          {text.lesson}
        </LinkButton>
      )}
      {judged && <Onward label={text.onward} onClick={source === "daily" ? toRated : onNext} />}
      {set && !puzzle && <Onward label={text.solvePuzzles} onClick={toRated} />}
    </Board>
  );
}

export function PuzzlePage(wanted: Wanted) {
  const [count, setCount] = useState(0);
  return <OnePuzzle key={count} {...wanted} onNext={() => setCount(count + 1)} />;
}
