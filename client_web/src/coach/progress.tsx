import text from "#text/grades";
import type { Losses, Progress } from "../generated/protocol";
import { useAnswer } from "../net/use-answer";
import { hrefOf } from "../state/route";
import { day, figure } from "../text/figures";
import { themeName } from "../text/reasons";
import { Box } from "../ui/box";
import { LinkButton } from "../ui/button";
import { LineChart } from "../ui/line-chart";
import { useGrades } from "./grades";

const PARTS = ["bidding", "discarding", "declaring", "defending", "ramsch"] as const;

/** Leaves out Ramsch if nothing was lost there, since many people never play it. */
const partsOf = (all: Losses[]) =>
  PARTS.filter((part) => part !== "ramsch" || all.some((losses) => losses.ramsch));

const learnHref = (path?: string) => hrefOf({ page: "learn", path });
const tenths = (points: number) =>
  figure(points, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

function PerGame({ losses }: { losses: Losses }) {
  const line = (label: string, points: number) => (
    <tr key={label}>
      <th scope="row" class="who">
        {label}
      </th>
      <td>{tenths(points)}</td>
    </tr>
  );
  const all = PARTS.reduce((sum, part) => sum + losses[part], 0);
  return (
    <table class="figures-table">
      <tbody>{partsOf([losses]).map((part) => line(text.parts[part], losses[part]))}</tbody>
      <tfoot>{line(text.all, all)}</tfoot>
    </table>
  );
}

function OverTime({ progress: { periods, games_needed } }: { progress: Progress }) {
  const [first, last] = [periods[0], periods.at(-1)];
  if (!first || !last || first === last) return null;
  const caption = text.overTime(games_needed, day(first.at), day(last.at));
  const lines = partsOf(periods.map(({ per_game }) => per_game)).map((part) => ({
    name: text.parts[part],
    totals: periods.map(({ per_game }) => per_game[part]),
  }));
  return (
    <>
      <LineChart label={caption} lines={lines} />
      <p class="hint">{caption}</p>
    </>
  );
}

/** Requests grades for the latest ungraded games, and then reads the figures again. */
export function ProgressBox({ first }: { first: Progress }) {
  const { ungraded } = first;
  const { grades, isDone } = useGrades(
    ungraded.map(({ table, number, position }) => ({
      game: { type: "table_game", table, number },
      position,
    })),
  );
  const { answer } = useAnswer(isDone && ungraded.length > 0 ? { type: "get_progress" } : null);
  const progress = answer?.type === "progress" ? answer : first;
  const { games, per_game, theme, mistakes_to_solve: toSolve } = progress;
  const counted = per_game ? text.ofGames(games) : text.tooFew(games, progress.games_needed);
  const isGrading = ungraded.length > 0 && answer === null;
  const number = Math.min(grades.length + 1, ungraded.length);
  return (
    <Box title={text.progress}>
      {per_game && <PerGame losses={per_game} />}
      <p class="hint" role="status" data-progress={isGrading ? "grading" : games}>
        {isGrading ? text.gradingGame(number, ungraded.length) : counted}
      </p>
      <OverTime progress={progress} />
      {theme && (
        <>
          <p>{text.frequent(themeName(theme), progress.theme_count)}</p>
          <div class="pair">
            <LinkButton href={learnHref(`about/${theme}`)}>{text.lesson}</LinkButton>
            <LinkButton href={learnHref(`puzzles/${theme}`)}>{text.puzzles}</LinkButton>
          </div>
        </>
      )}
      <LinkButton href={learnHref(toSolve ? "mistakes" : undefined)}>
        {toSolve ? text.ownMistakes(toSolve) : text.learn}
      </LinkButton>
    </Box>
  );
}
