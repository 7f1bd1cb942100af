import { BLUE, HAIR, LIVERY, NAVY, RED, WHITE } from "../palette";
import { Pip } from "../suits";
import type { CourtRank, Suit } from "../types";
import * as attributes from "./attributes";
import { type Character, Figure } from "./figure";
import * as garments from "./garments";
import * as hats from "./hats";

// The Unter (J) are country folk, the Ober (Q) officers.
const CAST: Record<CourtRank, Record<Suit, Character>> = {
  J: {
    C: {
      Hat: hats.FurCap,
      Garment: garments.Waistcoat,
      Attribute: attributes.Axe,
      accent: RED,
      weave: "stars",
      hair: HAIR.brown,
      hairstyle: "short",
      beard: "moustache",
    },
    S: {
      Hat: hats.HuntersHat,
      Garment: garments.Waistcoat,
      Attribute: attributes.Horn,
      accent: RED,
      weave: "vines",
      hair: HAIR.fair,
      hairstyle: "page",
      looksRight: true,
    },
    H: {
      Hat: hats.StockingCap,
      Garment: garments.Waistcoat,
      Attribute: attributes.Tankard,
      accent: BLUE,
      weave: "lattice",
      hair: HAIR.auburn,
      hairstyle: "curls",
      looksRight: true,
    },
    D: {
      Hat: hats.Beret,
      Garment: garments.Waistcoat,
      Attribute: attributes.Wheat,
      accent: BLUE,
      weave: "scales",
      hair: HAIR.dark,
      hairstyle: "short",
    },
  },
  Q: {
    C: {
      Hat: hats.Helmet,
      Garment: garments.Cuirass,
      Attribute: attributes.ShortSword,
      accent: RED,
      weave: "stars",
      hair: HAIR.dark,
      hairstyle: "short",
      beard: "round",
      looksRight: true,
    },
    S: {
      Hat: hats.CavalierHat,
      Garment: garments.Uniform,
      Attribute: attributes.ShortSword,
      accent: RED,
      weave: "vines",
      hair: HAIR.brown,
      hairstyle: "curls",
      beard: "goatee",
    },
    H: {
      Hat: hats.Tricorn,
      Garment: garments.Uniform,
      Attribute: attributes.ShortSword,
      accent: NAVY,
      weave: "lattice",
      hair: HAIR.white,
      hairstyle: "curls",
      beard: "moustache",
      looksRight: true,
    },
    D: {
      Hat: hats.Helmet,
      Garment: garments.Doublet,
      Attribute: attributes.ShortSword,
      accent: BLUE,
      weave: "scales",
      hair: HAIR.auburn,
      hairstyle: "page",
      beard: "goatee",
    },
  },
  K: {
    C: {
      Hat: hats.LeafCrown,
      Garment: garments.RoyalMantle,
      Attribute: attributes.ShortSceptre,
      accent: RED,
      weave: "lattice",
      hair: HAIR.grey,
      hairstyle: "page",
      beard: "long",
    },
    S: {
      Hat: hats.LeafCrown,
      Garment: garments.ErmineRobe,
      Attribute: attributes.Orb,
      accent: RED,
      weave: "vines",
      hair: HAIR.auburn,
      hairstyle: "curls",
      beard: "round",
      looksRight: true,
    },
    H: {
      Hat: hats.ArchedCrown,
      Garment: garments.RoyalMantle,
      Attribute: attributes.ShortSceptre,
      accent: BLUE,
      weave: "stars",
      hair: HAIR.white,
      hairstyle: "curls",
      beard: "forked",
    },
    D: {
      Hat: hats.PointedCrown,
      Garment: garments.ErmineRobe,
      Attribute: attributes.ShortSceptre,
      accent: BLUE,
      weave: "scales",
      hair: HAIR.brown,
      hairstyle: "page",
      beard: "long",
      looksRight: true,
    },
  },
};

export function GermanCourt({ rank, suit }: { rank: CourtRank; suit: Suit }) {
  const character = { ...CAST[rank][suit], main: LIVERY[suit] };
  // The suit sign is low for the Unter and high for the Ober. The arm goes where the sign is not.
  const isUnter = rank === "J";
  return (
    <Figure rank={rank} character={character}>
      <attributes.Holding
        sleeve={isUnter ? WHITE : character.main}
        transform={`translate(35 ${isUnter ? 9 : 42})`}
      >
        <character.Attribute />
      </attributes.Holding>
      {isUnter && <circle cx="31" cy="40" r="14.5" fill={WHITE} />}
      <Pip deck="german" suit={suit} x={isUnter ? 31 : 35} y={isUnter ? 40 : -21} size={22} />
    </Figure>
  );
}
