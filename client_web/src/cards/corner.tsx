import text from "#text/cards";
import { Line } from "./pen";
import { indexColor, Pip, type SuitProps } from "./suits";
import type { Deck, Rank } from "./types";

// Strokes rather than text, so the index looks the same whatever fonts a device has.
// The serifs on B and D keep them apart from 8 and O at a glance.
const GLYPHS = {
  "7": "M-8 0H8Q-1 12-2 26",
  "8": "M0 12C-10 11-9-.3 0-.3S10 11 0 12C-12 13-11 26.3 0 26.3S12 13 0 12Z",
  "9": "M8.3 9C7 20-8.5 18-8.5 8C-8.5-3 8.5-4 8.5 10C8.5 24 2 28-6 25.5",
  T: "M-13 3L-9.5 0V26M5-.2C-3.5-.2-3.5 26.2 5 26.2S13.5-.2 5-.2Z",
  A: "M-10 26L0 0L10 26M-6.5 18.5H6.5",
  K: "M-8 0V26M8 0L-7.5 15M-2 10.5L9.5 26",
  Q: "M0-.3C-13-.3-13 25 0 25S13-.3 0-.3ZM2 18L10.5 27",
  J: "M-1 0H10M6 0V18C6 29-8 28-8 20",
  D: "M-10 0H-2C14 0 14 26-2 26H-10M-6 0V26",
  B: "M-10 0H1C10 0 10 12 1 12H-6H2C12 12 12 26 2 26H-10M-6 0V26",
  O: "M0-.3C-13.5-.3-13.5 26.3 0 26.3S13.5-.3 0-.3Z",
  U: "M-9 0V16C-9 29.7 9 29.7 9 16V0",
};

function glyphFor(rank: Rank, deck: Deck): string {
  if (rank !== "Q" && rank !== "J") return GLYPHS[rank];
  if (deck === "german") return rank === "Q" ? GLYPHS.O : GLYPHS.U;
  return GLYPHS[text.initials[rank]];
}

/** Rank and suit, filling the strip that stays visible when the card is in a fan. */
export function Corner({ rank, ...sign }: SuitProps & { rank: Rank }) {
  return (
    <g transform="translate(20 10)">
      <Line d={glyphFor(rank, sign.deck)} color={indexColor(sign)} width={5} />
      <Pip {...sign} x={0} y={47} size={28} />
    </g>
  );
}
