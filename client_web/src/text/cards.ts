import type { Suit } from "../cards";
import type { Card, Contract } from "../generated/protocol";
import type { RANK_POINTS } from "../generated/rules";
import { deck } from "../state/settings";
import type { Game } from "../table/state/types";
import { translated } from "./translated";

export type Rank = keyof typeof RANK_POINTS;

const text = translated({
  en: {
    french: { C: "Clubs", S: "Spades", H: "Hearts", D: "Diamonds", Q: "Queen", J: "Jack" },
    german: { C: "Acorns", S: "Leaves", H: "Hearts", D: "Bells", Q: "Ober", J: "Unter" },
    ranks: { A: "Ace", T: "Ten", K: "King", 9: "Nine", 8: "Eight", 7: "Seven" },
    jacks: { french: "jacks", german: "Unters" },
    card: (suit: string, rank: string) => `${rank} of ${suit}`,
    announced: { schneider: "schneider announced", schwarz: "schwarz announced" },
  },
  de: {
    french: { C: "Kreuz", S: "Pik", H: "Herz", D: "Karo", Q: "Dame", J: "Bube" },
    german: { C: "Eichel", S: "Grün", H: "Rot", D: "Schellen", Q: "Ober", J: "Unter" },
    ranks: { A: "Ass", T: "Zehn", K: "König", 9: "Neun", 8: "Acht", 7: "Sieben" },
    jacks: { french: "Buben", german: "Unter" },
    card: (suit, rank) => `${suit}-${rank}`,
    announced: { schneider: "Schneider angesagt", schwarz: "Schwarz angesagt" },
  },
});

export const SUIT_OF: Partial<Record<Game, Suit>> = {
  clubs: "C",
  spades: "S",
  hearts: "H",
  diamonds: "D",
};

const pattern = () => (deck.value === "german" ? "german" : "french");

export function jacksName(): string {
  return text.jacks[pattern()];
}

export function rankName(rank: Rank): string {
  return rank === "Q" || rank === "J" ? text[pattern()][rank] : text.ranks[rank];
}

export function cardName(card: Card): string {
  return text.card(text[pattern()][card[0] as Suit], rankName(card[1] as Rank));
}

export function cardNames(cards: readonly Card[]): string {
  return cards.map(cardName).join(", ");
}

export function gameName(game: Game): string {
  const suit = SUIT_OF[game];
  if (suit) return text[pattern()][suit];
  return game === "grand" ? "Grand" : "Null";
}

export function contractName(contract: Contract): string {
  if (contract.revolution) return "Revolution";
  return iskoName(contract) + (contract.spitze ? ", Spitze" : "");
}

function iskoName({ game, hand, announced, ouvert }: Contract): string {
  const name = gameName(game);
  if (ouvert) return game === "null" && hand ? `${name} Ouvert Hand` : `${name} Ouvert`;
  if (announced) return `${name} Hand, ${text.announced[announced]}`;
  return hand ? `${name} Hand` : name;
}

/** With a real minus sign, which screen readers speak. */
export function signed(number: number, plus = ""): string {
  return number < 0 ? `−${-number}` : `${number > 0 ? plus : ""}${number}`;
}
