import text from "#text/replay";
import type { Analysis, Outlook } from "../generated/protocol";
import { TOTAL_POINTS } from "../generated/rules";
import { trickOf } from "./frames";

const PLOT = { left: 40, right: 388, top: 12, bottom: 132 };
const GRID = [0, 1, 2, 3, 4].map((quarter) => (TOTAL_POINTS * quarter) / 4);

function heightOf({ points, wins }: Outlook): number {
  return points ?? (wins ? TOTAL_POINTS : 0);
}

/** `current` is the step on the board, if there is one. */
export function OutlookChart({
  analysis,
  current,
}: {
  analysis: Analysis;
  current: number | null;
}) {
  const { opening, steps, turning_step } = analysis;
  const outlooks = [opening, ...steps.map(({ outlook }) => outlook)];
  const end = outlooks.at(-1) ?? opening;
  const hasPoints = opening.points !== null;
  const left = hasPoints ? PLOT.left : 2 * PLOT.left;
  const x = (cards: number) => left + ((PLOT.right - left) * cards) / Math.max(steps.length, 1);
  const y = (points: number) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * points) / TOTAL_POINTS;
  const spot = (cards: number) => ({ cx: x(cards), cy: y(heightOf(outlooks[cards] ?? end)) });
  const label = (value: number) => (hasPoints ? value : value ? text.wins : text.loses);
  return (
    <figure class="chart outlook-chart">
      <svg
        role="img"
        aria-label={text.chartInWords(text.outlook(opening), text.outlook(end))}
        viewBox="0 0 400 160"
      >
        {(hasPoints ? GRID : [0, TOTAL_POINTS]).map((value) => (
          <g key={value}>
            <path
              class={value * 2 === TOTAL_POINTS ? "axis" : "grid"}
              d={`M${left} ${y(value)}H${PLOT.right}`}
            />
            <text x={left - 8} y={y(value) + 5}>
              {label(value)}
            </text>
          </g>
        ))}
        {steps.map(
          (_, step) =>
            trickOf(step) !== trickOf(step - 1) && (
              <text key={step} class="trick-number" x={x(step + 2)} y={PLOT.bottom + 24}>
                {trickOf(step)}
              </text>
            ),
        )}
        {current !== null && (
          <path class="cursor" d={`M${x(current + 1)} ${PLOT.top - 8}V${PLOT.bottom + 8}`} />
        )}
        <polyline points={outlooks.map((each, n) => `${x(n)},${y(heightOf(each))}`).join(" ")} />
        {outlooks.map(({ wins }, cards) => (
          <circle key={cards} class={wins ? "won" : "lost"} r="3.2" {...spot(cards)} />
        ))}
        {turning_step !== null && <circle class="turning" r="9" {...spot(turning_step + 1)} />}
      </svg>
    </figure>
  );
}
