import type { Parent } from "./layout";
import { INK } from "./palette";

interface Stroke {
  d: string;
  color?: string;
  width?: number;
}

/** Gives everything inside the dark contour of a woodcut. */
export function Inked({ transform, children }: Parent & { transform?: string }) {
  return (
    <g transform={transform} stroke={INK} stroke-width=".7">
      {children}
    </g>
  );
}

/** An open line; colour and width default to the surrounding contour's. */
export function Line({ d, color, width }: Stroke) {
  return <path d={d} fill="none" stroke={color} stroke-width={width} />;
}

/** A patch of colour without a contour. */
export function Tint({ d, color = INK, opacity }: { d: string; color?: string; opacity?: number }) {
  return <path d={d} fill={color} opacity={opacity} stroke="none" />;
}

/** A thick line with a contour: a shaft, a ribbon, a hem. */
export function Band({ d, color, width }: Required<Stroke>) {
  return (
    <>
      <Line d={d} color={INK} width={width + 1.3} />
      <Line d={d} color={color} width={width} />
    </>
  );
}

/** Dots along a line: pearls, buttons, studs. */
export function Dots({ d, color, width, gap }: Required<Stroke> & { gap: number }) {
  return (
    <path d={d} fill="none" stroke={color} stroke-width={width} stroke-dasharray={`0 ${gap}`} />
  );
}

/** Dots with a contour each. */
export function Beads(beads: Required<Stroke> & { gap: number }) {
  return (
    <>
      <Dots {...beads} color={INK} width={beads.width + 1.1} />
      <Dots {...beads} />
    </>
  );
}
