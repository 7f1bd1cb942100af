import text from "#text/cards";
import type { Suit } from "../cards/types";
import type { Card, Contract } from "../generated/protocol";
import type { RANK_POINTS } from "../generated/rules";
import type { Game } from "../net/types";
import { deck } from "../state/settings";

export type Rank = keyof typeof RANK_POINTS;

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

/** The name beside a value in a choice. Null games are named in full, as each has its own value. */
export function nameInChoice(contract: Contract): string {
  return contract.game === "null" ? contractName(contract) : gameName(contract.game);
}

function iskoName({ game, hand, announced, ouvert }: Contract): string {
  const name = gameName(game);
  if (ouvert) return game === "null" && hand ? `${name} Ouvert Hand` : `${name} Ouvert`;
  if (announced) return `${name} Hand, ${text.announced[announced]}`;
  return hand ? `${name} Hand` : name;
}
