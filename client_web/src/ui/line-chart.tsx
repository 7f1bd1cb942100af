import { signed } from "../text/figures";

const PLOT = { right: 392, top: 10, bottom: 160 };
/** The width of a digit or a minus sign on the axis, in a wide font. */
const FIGURE_WIDTH = 11;
export const LINE_STYLES = 5;

function lookOf(index: number): string {
  return `line-${index % LINE_STYLES}`;
}

/** Round values that enclose the totals and zero, about four steps apart. */
function gridLines(totals: number[]): number[] {
  const [low, high] = [Math.min(0, ...totals), Math.max(1, ...totals)];
  const steps = [1, 10, 100, 1000].flatMap((scale) => [20, 50, 100].map((step) => step * scale));
  const step = steps.find((size) => size * 4 >= high - low) ?? high - low;
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, n) => (first + n) * step);
}

interface LineChartProps {
  label: string;
  /** Lines may differ in length. A line that starts late begins with nulls. */
  lines: { name: string; totals: (number | null)[] }[];
}

export function LineChart({ label, lines }: LineChartProps) {
  const steps = Math.max(2, ...lines.map(({ totals }) => totals.length)) - 1;
  const grid = gridLines(lines.flatMap(({ totals }) => totals.map((total) => total ?? 0)));
  const [low, high] = [Math.min(...grid), Math.max(...grid)];
  const left = 6 + FIGURE_WIDTH * Math.max(...grid.map((value) => signed(value).length));
  const x = (step: number) => left + ((PLOT.right - left) * step) / steps;
  const y = (total: number) =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * (total - low)) / (high - low);
  return (
    <figure class="chart">
      <svg role="img" aria-label={label} viewBox="0 0 400 170">
        {grid.map((value) => (
          <g key={value}>
            <path class={value === 0 ? "axis" : "grid"} d={`M${left} ${y(value)}H${PLOT.right}`} />
            <text x={left - 6} y={y(value) + 4}>
              {signed(value)}
            </text>
          </g>
        ))}
        {lines.map(({ totals }, index) => (
          <polyline
            key={index}
            class={lookOf(index)}
            points={totals
              .flatMap((total, n) => (total === null ? [] : `${x(n)},${y(total)}`))
              .join(" ")}
          />
        ))}
      </svg>
      <figcaption class="wrapping">
        {lines.map(({ name }, index) => (
          <span key={index}>
            <svg aria-hidden="true" viewBox="0 0 30 8">
              <polyline class={lookOf(index)} points="2,4 28,4" />
            </svg>
            {name}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
