import { GOLD, INK, WHITE } from "../palette";
import { Dots, Line, Tint } from "../pen";

// Tiles of 8 × 8 with a transparent background, so that each works on any colour.
const WEAVES = {
  lattice: (
    <>
      <Line d="M0 0L8 8M8 0L0 8" color={GOLD} width={0.55} />
      <Dots d="M0 4H9" color={WHITE} width={1.4} gap={8} />
    </>
  ),
  stars: (
    <Tint d="M2 0L2.6 1.4L4 2L2.6 2.6L2 4L1.4 2.6L0 2L1.4 1.4ZM6 5L7 6L6 7L5 6Z" color={GOLD} />
  ),
  vines: (
    <Line
      d="M4 0C6 1 6 3 4 4S2 7 4 8M4 4C8 4 8 7 6 6.5M4 0C0 0 0 3 2 2.5"
      color={GOLD}
      width={0.5}
    />
  ),
  scales: (
    <Line d="M0 0A4 4 0 0 0 8 0M-4 4A4 4 0 0 0 4 4A4 4 0 0 0 12 4" color={GOLD} width={0.6} />
  ),
  stripes: <Tint d="M0 0H1.2V8H0ZM4 0H5.2V8H4Z" color={INK} opacity={0.25} />,
  ermine: <Tint d="M2 .3Q4 3.5 2 3.8Q0 3.5 2 .3ZM6 4.3Q8 7.5 6 7.8Q4 7.5 6 4.3Z" />,
};

export type Weave = keyof typeof WEAVES;

export function WeavePatterns() {
  return Object.entries(WEAVES).map(([name, tile]) => (
    <pattern
      key={name}
      id={`card-${name}`}
      width="8"
      height="8"
      patternUnits="userSpaceOnUse"
      patternTransform={name === "ermine" ? "scale(1.3)" : undefined}
    >
      {tile}
    </pattern>
  ));
}

/** A piece of patterned fabric. */
export function Cloth({ d, color, weave }: { d: string; color: string; weave: Weave }) {
  return (
    <>
      <Tint d={d} color={color} />
      <path d={d} fill={`url(#card-${weave})`} />
    </>
  );
}
