import type { Suit } from "./types";

// Few inks, as on a printed deck: they make the cards look like one family.
export const INK = "#231c1a";
export const WHITE = "#fff";
export const CREAM = "#fbf3dc";
export const RED = "#cf1b2b";
export const WINE = "#8f1428";
export const GOLD = "#f5bd2e";
export const OCHRE = "#b87a14";
const ORANGE = "#dd7a10";
export const GREEN = "#17783a";
export const LIME = "#6db33f";
export const BLUE = "#2460ad";
export const NAVY = "#1d3461";
export const BROWN = "#7a4521";
export const STEEL = "#cfdae3";
export const SKIN = "#fbdcc0";
/** As yellow as an index can be while keeping 4.5:1 against white. */
export const AMBER = "#ab6500";

/** What a suit's figures wear: its four-colour hue, so the picture never contradicts the index. */
export const LIVERY: Record<Suit, string> = { C: NAVY, S: GREEN, H: RED, D: ORANGE };

export const HAIR = {
  dark: "#4d3a33",
  brown: "#8d5a2f",
  auburn: "#b85a26",
  fair: "#e3ad4a",
  grey: "#b4b2b0",
  white: "#efece6",
};
