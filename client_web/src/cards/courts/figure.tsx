import type { ComponentChildren, FunctionComponent } from "preact";
import { BothEnds } from "../layout";
import { GOLD, INK, NAVY } from "../palette";
import { Band, Dots, Inked, Line } from "../pen";
import type { CourtRank } from "../types";
import type { Weave } from "./cloth";
import { Head, type Looks } from "./head";

export interface Outfit {
  main: string;
  accent: string;
  weave: Weave;
}

/** One court card, as a choice of parts. All parts have their origin between the eyes. */
export interface Character extends Looks, Omit<Outfit, "main"> {
  Hat: FunctionComponent<Outfit>;
  Garment: FunctionComponent<Outfit>;
  Attribute: FunctionComponent;
  looksRight?: boolean;
}

// The picture steps around both indices and is split on a slant, which gives each half more
// room on the side where its figure stands.
const UPPER_HALF = "M6 84V80Q6 75 11 75H30Q38 75 38 67V11Q38 6 43 6H109Q114 6 114 11V102";
const CLIP = "card-court-half";

// Only jacks have a gold background, so that they stand out in a fanned hand.
const GROUNDS: Record<CourtRank, string> = { J: "#ffe28a", Q: "#f8f3e6", K: "#e6eff5" };

export function CourtClip() {
  return (
    <clipPath id={CLIP}>
      <path d={UPPER_HALF} />
    </clipPath>
  );
}

interface FigureProps {
  rank: CourtRank;
  character: Character & Outfit;
  /** What is drawn in front of the body: the arm with its attribute, a suit sign. */
  children: ComponentChildren;
}

/** A double-headed figure in its frame. */
export function Figure({ rank, character, children }: FigureProps) {
  const { Hat, Garment, looksRight } = character;
  return (
    <>
      <BothEnds>
        <path d={UPPER_HALF} fill={GROUNDS[rank]} />
        <g clip-path={`url(#${CLIP})`}>
          <Inked transform="translate(66 42)">
            <Garment {...character} />
            <g transform={`scale(${looksRight ? -1.06 : 1.06} 1.06)`}>
              <Head {...character} />
              <Hat {...character} />
            </g>
            {children}
          </Inked>
        </g>
      </BothEnds>
      <Band d="M8.2 84.4L111.8 101.6" color={GOLD} width={3} />
      <Dots d="M10.7 84.8L110 101.3" color={NAVY} width={1.4} gap={4} />
      <BothEnds>
        <Line d={UPPER_HALF} color={INK} width={0.8} />
      </BothEnds>
    </>
  );
}
