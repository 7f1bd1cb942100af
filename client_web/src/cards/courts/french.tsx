import { BLUE, HAIR, LIVERY, NAVY, RED, WINE } from "../palette";
import type { CourtRank, Suit } from "../types";
import * as attributes from "./attributes";
import { type Character, Figure } from "./figure";
import * as garments from "./garments";
import * as hats from "./hats";

const CAST: Record<CourtRank, Record<Suit, Character>> = {
  J: {
    C: {
      Hat: hats.CavalierHat,
      Garment: garments.Cuirass,
      Attribute: attributes.Halberd,
      accent: RED,
      weave: "stars",
      hair: HAIR.brown,
      hairstyle: "curls",
      beard: "moustache",
    },
    S: {
      Hat: hats.Beret,
      Garment: garments.Doublet,
      Attribute: attributes.Spear,
      accent: NAVY,
      weave: "lattice",
      hair: HAIR.dark,
      hairstyle: "page",
      looksRight: true,
    },
    H: {
      Hat: hats.Beret,
      Garment: garments.Doublet,
      Attribute: attributes.LongSword,
      accent: BLUE,
      weave: "vines",
      hair: HAIR.fair,
      hairstyle: "curls",
    },
    D: {
      Hat: hats.CavalierHat,
      Garment: garments.Cuirass,
      Attribute: attributes.Pennant,
      accent: BLUE,
      weave: "lattice",
      hair: HAIR.auburn,
      hairstyle: "page",
      looksRight: true,
    },
  },
  Q: {
    C: {
      Hat: hats.Coronet,
      Garment: garments.Gown,
      Attribute: attributes.Fan,
      accent: RED,
      weave: "stars",
      hair: HAIR.dark,
      hairstyle: "updo",
      looksRight: true,
    },
    S: {
      Hat: hats.Tiara,
      Garment: garments.Gown,
      Attribute: attributes.Tulip,
      accent: WINE,
      weave: "vines",
      hair: HAIR.brown,
      hairstyle: "braid",
    },
    H: {
      Hat: hats.Tiara,
      Garment: garments.Gown,
      Attribute: attributes.Rose,
      accent: BLUE,
      weave: "lattice",
      hair: HAIR.fair,
      hairstyle: "flowing",
    },
    D: {
      Hat: hats.Coronet,
      Garment: garments.Gown,
      Attribute: attributes.Daisy,
      accent: BLUE,
      weave: "scales",
      hair: HAIR.auburn,
      hairstyle: "updo",
    },
  },
  K: {
    C: {
      Hat: hats.ArchedCrown,
      Garment: garments.ErmineRobe,
      Attribute: attributes.LongSceptre,
      accent: RED,
      weave: "stars",
      hair: HAIR.white,
      hairstyle: "curls",
      beard: "long",
    },
    S: {
      Hat: hats.PointedCrown,
      Garment: garments.RoyalMantle,
      Attribute: attributes.LongSword,
      accent: WINE,
      weave: "scales",
      hair: HAIR.grey,
      hairstyle: "page",
      beard: "forked",
      looksRight: true,
    },
    H: {
      Hat: hats.PointedCrown,
      Garment: garments.ErmineRobe,
      Attribute: attributes.Orb,
      accent: BLUE,
      weave: "lattice",
      hair: HAIR.fair,
      hairstyle: "curls",
      beard: "round",
    },
    D: {
      Hat: hats.ArchedCrown,
      Garment: garments.RoyalMantle,
      Attribute: attributes.Staff,
      accent: BLUE,
      weave: "vines",
      hair: HAIR.brown,
      hairstyle: "page",
      beard: "round",
      looksRight: true,
    },
  },
};

export function FrenchCourt({ rank, suit }: { rank: CourtRank; suit: Suit }) {
  const character = { ...CAST[rank][suit], main: LIVERY[suit], woman: rank === "Q" };
  return (
    <Figure rank={rank} character={character}>
      <attributes.Holding sleeve={character.main} transform="translate(35 38)">
        <character.Attribute />
      </attributes.Holding>
    </Figure>
  );
}
