import { AMBER, BROWN, GOLD, GREEN, INK, LIME, RED, WHITE, WINE } from "./palette";
import { Dots, Line, Tint } from "./pen";
import type { Deck, Suit } from "./types";

// Every sign is drawn in a box from -50 to 50.
const HEART = "M0 47C-10 28-47 6-47-21C-47-50-8-54 0-23C8-54 47-50 47-21C47 6 10 28 0 47Z";

const FRENCH_SHAPES: Record<Suit, string> = {
  C: "M-17 49Q-4 40-3 15C-14 42-49 35-49 10C-49-10-27-19-10-7C-30-22-22-50 0-50S30-22 10-7C27-19 49-10 49 10C49 35 14 42 3 15Q4 40 17 49Z",
  S: "M0-50C10-30 44-12 44 13C44 37 14 41 4 21Q5 41 17 49H-17Q-5 41-4 21C-14 41-44 37-44 13C-44-12-10-30 0-50Z",
  H: HEART,
  D: "M0-50Q18-22 41 0Q18 22 0 50Q-18 22-41 0Q-18-22 0-50Z",
};

const GERMAN_SHAPES: Record<Suit, string> = {
  C: "M0-51Q4-45 9-43C24-36 27-16 25 2C38 4 35 36 5 39L7 50H-7L-5 39C-35 36-38 4-25 2C-27-16-24-36-9-43Q-4-45 0-51Z",
  S: "M0-51C8-32 43-20 43 11C43 36 15 42 4 27Q3 40 9 48L0 51Q-5 40-4 27C-15 42-43 36-43 11C-43-20-8-32 0-51Z",
  H: HEART,
  D: "M-10-39C-13-54 13-54 10-39A41 41 0 0 1 10 40Q0 59-10 40A41 41 0 0 1-10-39Z",
};

const INDEX_COLORS: Record<Deck, Record<Suit, string>> = {
  french: { C: INK, S: INK, H: RED, D: RED },
  tournament: { C: INK, S: GREEN, H: RED, D: AMBER },
  german: { C: INK, S: GREEN, H: RED, D: AMBER },
};

export interface SuitProps {
  suit: Suit;
  deck: Deck;
}

export function indexColor({ suit, deck }: SuitProps): string {
  return INDEX_COLORS[deck][suit];
}

function silhouette({ suit, deck }: SuitProps): string {
  return (deck === "german" ? GERMAN_SHAPES : FRENCH_SHAPES)[suit];
}

function Acorn() {
  return (
    <>
      <Tint d={GERMAN_SHAPES.C} color="#dc942a" />
      <Tint d="M0-51Q4-45 9-43C24-36 27-16 25 2H0Z" color="#9a3d18" />
      <Line d="M-15-10Q-16-25-9-33" color="#ffe9ae" width={5} />
      <path d="M-25 2Q0-5 25 2C38 4 35 36 5 39L7 50H-7L-5 39C-35 36-38 4-25 2Z" fill="#3f5420" />
      <Dots d="M-22 11Q0 5 23 11M-17 21Q0 18 18 21M-6 30H7" color="#b8c95a" width={6.5} gap={11} />
    </>
  );
}

function Leaf() {
  return (
    <>
      <Tint d={GERMAN_SHAPES.S} color={GREEN} />
      <Tint d="M0-51V27H-4C-15 42-43 36-43 11C-43-20-8-32 0-51Z" color={LIME} />
      <Line d="M0-45V28M0 20Q-18 21-31 10M0 4Q-15 3-24-9M0-12Q-8-14-12-23" color="#0d4a22" />
      <Line d="M3 20Q18 21 31 10M3 4Q15 3 24-9M3-12Q8-14 12-23" color={LIME} />
    </>
  );
}

function Heart() {
  return (
    <>
      <Tint d={HEART} color="#e32531" />
      <Tint d="M0-23C8-54 47-50 47-21C47 6 10 28 0 47Z" color={WINE} opacity={0.5} />
      <Line d="M-36-18Q-37-31-25-33" color="#ffd0c8" width={5} />
    </>
  );
}

function Bell() {
  return (
    <>
      <Tint d={GERMAN_SHAPES.D} color={GOLD} />
      <path d="M-40 9H40A41 41 0 0 1-40 9Z" fill="#ee8a1c" />
      <path d="M-41-3Q0 5 41-3L39 13Q0 22-39 13Z" fill={GREEN} />
      <Dots d="M-28 7Q0 12 29 7" color={WHITE} width={6} gap={14} />
      <path d="M-17 37Q0 15 17 37Q0 45-17 37Z" fill={RED} />
      <Line d="M-27-14Q-23-26-11-29" color={WHITE} width={5} />
      <Line d="M-10-39Q0-35 10-39M0 29V41" color={BROWN} />
    </>
  );
}

const GERMAN_SIGNS = { C: Acorn, S: Leaf, H: Heart, D: Bell };

function Sign({ suit, deck }: SuitProps) {
  const shape = silhouette({ suit, deck });
  if (deck === "german") {
    const Colouring = GERMAN_SIGNS[suit];
    return (
      <g stroke={INK} stroke-width="2.5">
        <Colouring />
        <Line d={shape} width={3.5} />
      </g>
    );
  }
  // Amber alone is close to red in dim light; a yellow core tells diamonds from hearts.
  if (deck === "tournament" && suit === "D") {
    return <path d={shape} fill="#f7a808" stroke={AMBER} stroke-width="5" />;
  }
  return <Tint d={shape} color={indexColor({ suit, deck })} />;
}

/** A suit sign `size` units tall, centred on (x, y). */
export function Pip({ x, y, size, ...sign }: SuitProps & { x: number; y: number; size: number }) {
  return (
    <g transform={`translate(${x} ${y})scale(${size / 100})`}>
      <Sign {...sign} />
    </g>
  );
}

/** A suit for buttons and text. The white rim keeps it legible on dark surfaces. */
export function SuitIcon(sign: SuitProps) {
  return (
    <svg aria-hidden="true" viewBox="-60 -60 120 120" width="1em" height="1em">
      <Line d={silhouette(sign)} color={WHITE} width={17} />
      <Sign {...sign} />
    </svg>
  );
}
