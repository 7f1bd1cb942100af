import { Pip, type SuitProps } from "./suits";
import type { PipRank } from "./types";

type Spot = [x: number, y: number];

const pair = (y: number): Spot[] => [
  [48.5, y],
  [71.5, y],
];

// Both halves are given as upper halves; the lower one is drawn upside down.
const LAYOUTS: Record<PipRank, { upper: Spot[]; lower: Spot[] }> = {
  "7": { upper: [...pair(40), [60, 66], ...pair(93)], lower: pair(40) },
  "8": { upper: [...pair(40), [60, 66], ...pair(93)], lower: [...pair(40), [60, 66]] },
  "9": { upper: [...pair(32), ...pair(72), [60, 93]], lower: [...pair(32), ...pair(72)] },
  T: { upper: [...pair(32), [60, 54], ...pair(76)], lower: [...pair(32), [60, 54], ...pair(76)] },
};

export function FrenchPips({ rank, ...sign }: SuitProps & { rank: PipRank }) {
  const draw = ([x, y]: Spot) => <Pip key={`${x} ${y}`} {...sign} x={x} y={y} size={21} />;
  return (
    <>
      {LAYOUTS[rank].upper.map(draw)}
      <g transform="rotate(180 60 93)">{LAYOUTS[rank].lower.map(draw)}</g>
    </>
  );
}
