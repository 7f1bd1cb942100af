import { useMemo } from "preact/hooks";
import { CardBack, CardFace, type Deck, SuitIcon } from "../cards";
import type { Card } from "../generated/protocol";
import type { Game } from "../net/types";
import { deck } from "../state/settings";
import { cardName, cardNames, SUIT_OF } from "../text/cards";

/** The picture alone, without a name for screen readers. */
export function Face({ card, pattern = deck.value }: { card: Card; pattern?: Deck }) {
  return <CardFace card={card} deck={pattern} />;
}

export function Back() {
  return useMemo(() => <CardBack />, []);
}

export function OpenCard({ card }: { card: Card }) {
  return (
    <span class="card" role="img" aria-label={cardName(card)}>
      <Face card={card} />
    </span>
  );
}

interface CardRowProps {
  cards: readonly Card[];
  look?: string;
  pattern?: Deck;
}

/** Open cards side by side, overlapping as far as they must. */
export function CardRow({ cards, look = "", pattern }: CardRowProps) {
  if (cards.length === 0) return <span class={`card-row ${look}`} />;
  return (
    <span class={`card-row ${look}`} role="img" aria-label={cardNames(cards)}>
      {cards.map((card) => (
        <span key={card}>
          <span class="card">
            <Face card={card} pattern={pattern} />
          </span>
        </span>
      ))}
    </span>
  );
}

/** The suit's sign, or the initial of grand or null. Its name always stands beside it. */
export function GameSign({ game }: { game: Game }) {
  const suit = SUIT_OF[game];
  return (
    <span class="sign" data-initial={suit ? undefined : game[0]?.toUpperCase()} aria-hidden="true">
      {suit && <SuitIcon suit={suit} deck={deck.value} />}
    </span>
  );
}
