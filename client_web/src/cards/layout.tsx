import type { ComponentChildren } from "preact";
import { WHITE } from "./palette";

export interface Parent {
  children: ComponentChildren;
}

/** The blank card. Decorative: the page gives each card its accessible name. */
export function Card({ children }: Parent) {
  return (
    <svg aria-hidden="true" viewBox="0 0 120 186" width="100%" height="100%">
      <rect x=".5" y=".5" width="119" height="185" rx="9" fill={WHITE} stroke="#a9a59b" />
      {children}
    </svg>
  );
}

/** Draws its children upright and again upside down, so a card has no wrong way up. */
export function BothEnds({ children }: Parent) {
  return (
    <>
      {children}
      <g transform="rotate(180 60 93)">{children}</g>
    </>
  );
}

/** Draws its children and their reflection in the line x = 0. */
export function Mirrored({ children }: Parent) {
  return (
    <>
      {children}
      <g transform="scale(-1 1)">{children}</g>
    </>
  );
}

/** Repeats its children evenly around the origin. */
export function Around({ count, children }: Parent & { count: number }) {
  const angles = Array.from({ length: count }, (_, step) => (step * 360) / count);
  return angles.map((angle) => (
    <g key={angle} transform={`rotate(${angle})`}>
      {children}
    </g>
  ));
}
