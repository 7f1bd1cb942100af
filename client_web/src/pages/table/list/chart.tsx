import { signed } from "../../../text/cards";
import { listText } from "../../../text/list";
import { playerName } from "../../../text/names";
import { useTable } from "../context";
import { columnsOf, standingOf } from "./paper-list";

const PLOT = { left: 46, right: 392, top: 10, bottom: 160 };
const LINE_STYLES = 5;

/** Round values that enclose the totals and zero, about four steps apart. */
function gridLines(totals: number[]): number[] {
  const [low, high] = [Math.min(0, ...totals), Math.max(1, ...totals)];
  const steps = [1, 10, 100, 1000].flatMap((scale) => [20, 50, 100].map((step) => step * scale));
  const step = steps.find((size) => size * 4 >= high - low) ?? high - low;
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, n) => (first + n) * step);
}

export function Chart() {
  const { view, rows } = useTable();
  const games = rows.all.value;
  if (games.length < 2) return null;
  const lines = columnsOf(view).map((player, index) => ({
    player,
    look: `line-${index % LINE_STYLES}`,
    totals: [0, ...games.map((row) => standingOf(row.standings, player)?.total ?? 0)],
  }));
  const grid = gridLines(lines.flatMap(({ totals }) => totals));
  const [low, high] = [Math.min(...grid), Math.max(...grid)];
  const x = (game: number) => PLOT.left + ((PLOT.right - PLOT.left) * game) / games.length;
  const y = (total: number) =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * (total - low)) / (high - low);
  return (
    <figure class="chart">
      <svg role="img" aria-label={listText.chart} viewBox="0 0 400 170">
        {grid.map((value) => (
          <g key={value}>
            <path
              class={value === 0 ? "axis" : "grid"}
              d={`M${PLOT.left} ${y(value)}H${PLOT.right}`}
            />
            <text x={PLOT.left - 6} y={y(value) + 4}>
              {signed(value)}
            </text>
          </g>
        ))}
        {lines.map(({ player, look, totals }) => (
          <polyline
            key={player}
            class={look}
            points={totals.map((total, n) => `${x(n)},${y(total)}`).join(" ")}
          />
        ))}
      </svg>
      <figcaption>
        {lines.map(({ player, look }) => (
          <span key={player}>
            <svg aria-hidden="true" viewBox="0 0 30 8">
              <polyline class={look} points="2,4 28,4" />
            </svg>
            {playerName(view, player)}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
