// The faces, as shapes in a square of 64. The head is an oval around (32, 31).

export const SKINS = { fair: "#f6d2b4", ruddy: "#eeb896", tan: "#d49c6f", dark: "#9c6643" };
const HAIRS = {
  white: "#f4f2ec",
  grey: "#b4b6b8",
  blond: "#e0b455",
  red: "#b5542a",
  brown: "#6b4226",
  black: "#2d2826",
};

/** What lies behind the head, and what lies over it. */
export const HAIRDOS = {
  parted: ["", "M18 31C14 16 23 10 33 11C43 10 50 17 46 31L44 23Q33 24 26 18Q22 21 20 25Z"],
  short: ["", "M18 30C15 15 24 11 32 11S49 15 46 30L43 21Q32 17 21 21Z"],
  fringe: ["", "M18 32Q14 23 21 18Q22 25 20 31ZM46 32Q50 23 43 18Q42 25 44 31Z"],
  bun: [
    "M25 10a7 6.5 0 1 1 14 0a7 6.5 0 1 1-14 0",
    "M18 32C13 17 23 12 32 12S51 17 46 32Q43 22 32 18Q21 22 18 32Z",
  ],
  bob: [
    "M14 43C11 20 19 10 32 10S53 20 50 43Q46 47 40 45H24Q18 47 14 43Z",
    "M17 31C16 16 25 12 32 12S48 16 47 31Q41 26 38 19Q30 26 17 27Z",
  ],
  curls: [
    "M17 40a6 6 0 0 1-3-10a6 6 0 0 1 2-11a6 6 0 0 1 9-7a8 7 0 0 1 14 0a6 6 0 0 1 9 7a6 6 0 0 1 2 11a6 6 0 0 1-3 10Z",
    "M17 28Q17 13 32 13T47 28a5 5 0 0 1-5-6a5 4 0 0 1-7-2a5 4 0 0 1-7 0a5 4 0 0 1-6 2a5 5 0 0 1-5 6Z",
  ],
  long: [
    "M13 56C14 30 13 10 32 10S50 30 51 56Z",
    "M17 34C15 16 25 12 32 12S49 16 47 34Q43 22 30 18Q22 22 17 34Z",
  ],
} satisfies Record<string, [behind: string, over: string]>;

export const WHISKERS = {
  moustache: "M32 37Q26 35 22.5 41Q28 42 32 39.5Q36 42 41.5 41Q38 35 32 37Z",
  beard:
    "M18 32Q17 52 32 52T46 32Q44 39 39 38Q35 36 32 37.5Q29 36 25 38Q20 39 18 32ZM26.5 41Q32 39 37.5 41Q37 46 32 46T26.5 41Z",
};

/** The crown, and the peak or band. */
export const HATS = {
  cap: [
    "M16 23C13 12 24 8 33 8S51 13 48 23Z",
    "M16 22Q32 17 48 22Q47 26 43 25Q32 22 21 25Q17 26 16 22Z",
  ],
  trilby: [
    "M20 19L22 7Q27 5 32 8Q37 5 42 7L44 19Z",
    "M10 20Q32 13 54 20Q50 25 44 23Q32 20 20 23Q14 25 10 20Z",
  ],
} satisfies Record<string, [crown: string, brim: string]>;

export interface Look {
  skin: keyof typeof SKINS;
  hair: string;
  hairdo: keyof typeof HAIRDOS;
  clothes: string;
  ground: string;
  whiskers?: keyof typeof WHISKERS;
  hat?: [kind: keyof typeof HATS, colour: string];
  glasses?: string;
  neck?: "tie" | "pearls";
}

const { white, grey, blond, red, brown, black } = HAIRS;
const [NAVY, WINE, MOSS, PLUM, SLATE, RUST] = [
  "#2b4775",
  "#93303a",
  "#4c6b3a",
  "#6a4585",
  "#4b535c",
  "#b5642c",
];
export const GROUNDS = ["#cfe2ee", "#f3dfb2", "#ecd0cd", "#d6e5c4", "#ddd4ec"] as const;
const [SKY, SAND, ROSE, SAGE, LILAC] = GROUNDS;

/** Indexed by the protocol's `face`. The indices are stored, so the order must not change. */
export const PEOPLE: Look[] = [
  { skin: "fair", hair: white, hairdo: "curls", clothes: NAVY, ground: ROSE, neck: "pearls" },
  { skin: "ruddy", hair: grey, hairdo: "parted", clothes: WINE, ground: SKY, glasses: black },
  { skin: "fair", hair: blond, hairdo: "bob", clothes: MOSS, ground: LILAC },
  {
    skin: "ruddy",
    hair: white,
    hairdo: "short",
    clothes: NAVY,
    ground: SKY,
    whiskers: "beard",
    hat: ["cap", NAVY],
  },
  { skin: "fair", hair: grey, hairdo: "bob", clothes: RUST, ground: SKY, glasses: WINE },
  { skin: "fair", hair: grey, hairdo: "fringe", clothes: SLATE, ground: SAGE, neck: "tie" },
  { skin: "tan", hair: black, hairdo: "long", clothes: WINE, ground: SAND },
  { skin: "tan", hair: black, hairdo: "short", clothes: MOSS, ground: ROSE, whiskers: "moustache" },
  { skin: "dark", hair: black, hairdo: "curls", clothes: RUST, ground: SAGE, neck: "pearls" },
  { skin: "fair", hair: brown, hairdo: "parted", clothes: PLUM, ground: SAND, whiskers: "beard" },
  { skin: "fair", hair: red, hairdo: "long", clothes: NAVY, ground: SAGE, glasses: brown },
  { skin: "dark", hair: grey, hairdo: "short", clothes: NAVY, ground: LILAC, neck: "tie" },
];

/** In the order of `COMPUTER_NAMES`. Nobody else can wear these. */
export const COMPUTERS: Look[] = [
  {
    skin: "ruddy",
    hair: white,
    hairdo: "fringe",
    clothes: MOSS,
    ground: SAND,
    whiskers: "moustache",
    hat: ["cap", "#7a6248"],
  },
  {
    skin: "fair",
    hair: grey,
    hairdo: "bun",
    clothes: WINE,
    ground: SKY,
    glasses: PLUM,
    neck: "pearls",
  },
  {
    skin: "fair",
    hair: grey,
    hairdo: "short",
    clothes: SLATE,
    ground: ROSE,
    hat: ["trilby", MOSS],
    neck: "tie",
  },
  { skin: "ruddy", hair: red, hairdo: "curls", clothes: PLUM, ground: SAGE },
  {
    skin: "tan",
    hair: white,
    hairdo: "fringe",
    clothes: RUST,
    ground: LILAC,
    whiskers: "beard",
    glasses: black,
  },
  { skin: "tan", hair: brown, hairdo: "bun", clothes: NAVY, ground: SAND },
];
