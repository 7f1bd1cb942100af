import text from "#text/grades";
import type { Row } from "../generated/protocol";
import { hrefOf } from "../state/route";
import { signed } from "../text/figures";
import { costOf, failureInWords, setReplayStart, useGrades } from "./grades";
import { MistakeEntry, placeOf } from "./mistake";

const COSTLIEST = 3;
/** As many as a tournament's longest series has. Beyond that, only the latest games are graded. */
const MOST_GAMES = 48;

interface SeriesProps {
  table: string;
  rows: Row[];
  player: number;
  /** Where a decision's replay opens. */
  target?: "_blank";
}

function Line({ label, points }: { label: string; points: number }) {
  return (
    <p class="grade-line">
      {label} <b>{signed(points, "+")}</b>
    </p>
  );
}

/** One player's costliest decisions in a series, and how much of their result was luck. */
export function SeriesGrade({ table, rows, player, target }: SeriesProps) {
  const own = rows
    .filter((row) => row.playing.includes(player) && !row.stand_ins.includes(player))
    .slice(-MOST_GAMES);
  const { grades, failure, isDone } = useGrades(
    own.map(({ number, playing }) => ({
      game: { type: "table_game", table, number },
      position: playing.indexOf(player),
    })),
  );
  if (failure) return <p role="alert">{failureInWords(failure)}</p>;
  if (!isDone) return <p role="status">{text.gradingGame(grades.length + 1, own.length)}</p>;
  const found = own.flatMap(({ number }, index) =>
    (grades[index]?.mistakes ?? []).map((mistake) => ({ mistake, number })),
  );
  const costliest = found.sort((a, b) => b.mistake.cost - a.mistake.cost).slice(0, COSTLIEST);
  const total = (of: "lead" | "luck") =>
    Math.round(grades.reduce((sum, grade) => sum + (grade?.[of] ?? 0), 0));
  const first = rows[0]?.number ?? 1;
  return (
    <section class="stack series-grade">
      <div>
        <Line label={text.lead} points={total("lead")} />
        <Line label={text.luck} points={total("luck")} />
        <Line label={text.play} points={total("lead") - total("luck")} />
      </div>
      <p class="hint">{text.luckLegend(own.length)}</p>
      <h3>{text.costliest}</h3>
      <p>
        {found.length
          ? `${text.gaveAway(costOf(found.map((each) => each.mistake)))}.`
          : text.nothing}
      </p>
      <ol class="costly">
        {costliest.map(({ mistake, number }, index) => (
          <li key={index}>
            <a
              href={hrefOf({ page: "game", table, number: `${number}` })}
              target={target}
              onClick={() => setReplayStart(table, number, mistake)}
            >
              <MistakeEntry
                mistake={mistake}
                where={`${text.game(number - first + 1)} · ${placeOf(mistake)}`}
              />
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}
