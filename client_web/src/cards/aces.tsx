import { LeafCrown } from "./courts/hats";
import { Around, BothEnds, Mirrored } from "./layout";
import { BROWN, CREAM, GOLD, GREEN, LIME, LIVERY, OCHRE, WHITE, WINE } from "./palette";
import { Dots, Inked, Line, Tint } from "./pen";
import { indexColor, Pip, type SuitProps } from "./suits";
import type { Suit } from "./types";

export function FrenchAce(sign: SuitProps) {
  const color = indexColor(sign);
  return (
    <>
      <BothEnds>
        <g transform="translate(60 93)">
          <Mirrored>
            <Line
              d="M0-35C3-46 19-50 19-41C19-35 11-36 12.5-41M0-38C0-50 12-52 11-59C10-63 5-61 7-58M33 0Q40-9 46-4Q47-1 43-1.5M33 0Q40 9 46 4Q47 1 43 1.5"
              color={OCHRE}
              width={1.1}
            />
          </Mirrored>
          <Tint d="M0-52Q-6-62 0-73Q6-62 0-52Z" color={color} />
        </g>
      </BothEnds>
      <g transform="translate(60 93)" stroke={OCHRE} stroke-width=".8">
        <Around count={28}>
          <circle cy="-31" r="3.5" fill={WHITE} />
          <Dots d="M0-32.5v1" color={color} width={1.3} gap={9} />
        </Around>
        <circle r="30.5" fill={CREAM} />
      </g>
      <Pip {...sign} x={60} y={sign.suit === "H" ? 95 : 92} size={46} />
    </>
  );
}

const SHIELD =
  "M0-35Q12-29 23-34Q23-26 30-24C33 8 28 28 0 41C-28 28-33 8-30-24Q-23-26-23-34Q-12-29 0-35Z";

function Laurel() {
  return (
    <>
      <Line d="M-4 82Q17 68 14 40" color={BROWN} width={1} />
      {[50, 39, 28, 17, 6].map((angle) => (
        <g key={angle} transform={`translate(-30 46)rotate(${angle - 8})translate(44 0)`}>
          <path d="M0 0Q8-2 7-11Q0-8 0 0Z" fill={GREEN} />
          <path d="M0 0Q-8-2-7-11Q0-8 0 0Z" fill={LIME} />
        </g>
      ))}
    </>
  );
}

function Ribbon({ color }: { color: string }) {
  return (
    <>
      <path d="M36-3Q45-8 54-4L49 2L54 9Q45 5 36 10Z" fill={color} />
      <Tint d="M36-3L42-5V4L36 10Z" opacity={0.35} />
      <path d="M24-7Q33-12 42-9V4Q33 1 24 6Z" fill={color} />
      <Line d="M24-4.5Q33-9.5 42-6.5M24 3.5Q33-1.5 42 1.5" color={GOLD} />
    </>
  );
}

/** The Daus: its suit sign on a crowned shield, with ribbons and laurel clear of the indices. */
export function GermanAce({ suit }: { suit: Suit }) {
  const color = LIVERY[suit];
  return (
    <>
      <Inked transform="translate(60 93)">
        <Mirrored>
          <Laurel />
          <Ribbon color={color} />
        </Mirrored>
        <g transform="scale(.88 .95)">
          <path d={SHIELD} fill={GOLD} />
          <path d={SHIELD} transform="scale(.86)" fill={CREAM} />
          <Mirrored>
            <Dots d="M28-19C30.5 7 26 26 0 38.5" color={WINE} width={1.7} gap={5} />
          </Mirrored>
        </g>
        <g transform="translate(-.5 -24)scale(1.15)">
          <LeafCrown main={color} />
        </g>
      </Inked>
      <Pip deck="german" suit={suit} x={60} y={94} size={suit === "H" ? 42 : 47} />
    </>
  );
}
