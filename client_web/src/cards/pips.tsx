import { Mirrored } from "./layout";
import { BROWN, GOLD, GREEN, LIME, RED } from "./palette";
import { Inked, Line } from "./pen";
import { Pip, type SuitProps } from "./suits";
import type { PipRank, Suit } from "./types";

type Spot = [x: number, y: number];

const pair = (y: number, apart = 20.4): Spot[] => [
  [60 - apart / 2, y],
  [60 + apart / 2, y],
];

// The pips of `inverted` are placed like those of `upright`, then turned with the card.
const FRENCH_LAYOUTS: Record<PipRank, { upright: Spot[]; inverted: Spot[] }> = {
  "7": { upright: [...pair(30), [60, 61], ...pair(93)], inverted: pair(30) },
  "8": { upright: [...pair(48), ...pair(78)], inverted: [...pair(48), ...pair(78)] },
  "9": { upright: [...pair(26), ...pair(68), [60, 93]], inverted: [...pair(26), ...pair(68)] },
  T: {
    upright: [...pair(26), [60, 50], ...pair(76)],
    inverted: [...pair(26), [60, 50], ...pair(76)],
  },
};

export function FrenchPips({ rank, ...sign }: SuitProps & { rank: PipRank }) {
  const draw = ([x, y]: Spot) => <Pip key={`${x} ${y}`} {...sign} x={x} y={y} size={18} />;
  return (
    <>
      {FRENCH_LAYOUTS[rank].upright.map(draw)}
      <g transform="rotate(180 60 93)">{FRENCH_LAYOUTS[rank].inverted.map(draw)}</g>
    </>
  );
}

// German pips all stand upright on a stem, in pairs, with the odd one at its tip.
const GERMAN_ROWS: Record<PipRank, { rows: number[]; tip?: number }> = {
  "7": { rows: [66, 101, 136], tip: 32 },
  "8": { rows: [50, 80, 110, 140] },
  "9": { rows: [52, 82, 112, 142], tip: 24 },
  T: { rows: [22, 52, 82, 112, 142] },
};

// Slim signs are drawn larger, since only the width between the corner indices limits the size.
const GERMAN_SIZES: Record<Suit, number> = { C: 25, S: 22, H: 20, D: 22 };

export function GermanPips({ rank, suit }: { rank: PipRank; suit: Suit }) {
  const { rows, tip } = GERMAN_ROWS[rank];
  const spots = rows.flatMap((y) => pair(y, 23));
  if (tip) spots.push([60, tip]);
  const twigs = rows.map((y) => `M0 ${y + 19}q2-5 7-5q4 0 4.5-5`).join("");
  return (
    <>
      <Inked transform="translate(60 0)">
        <Line d={`M0 172V${tip ?? (rows[0] ?? 0) + 19}`} color={BROWN} width={1.4} />
        <Mirrored>
          <Line d={twigs} color={BROWN} width={1} />
          <path d="M0 175Q4 162 19 165Q14 177 0 175Z" fill={LIME} stroke={GREEN} />
          <Line d="M2 174L14 167.5" color={GREEN} />
        </Mirrored>
        <circle cy="174" r="3" fill={GOLD} stroke={RED} />
      </Inked>
      {spots.map(([x, y]) => (
        <Pip key={`${x} ${y}`} deck="german" suit={suit} x={x} y={y} size={GERMAN_SIZES[suit]} />
      ))}
    </>
  );
}
