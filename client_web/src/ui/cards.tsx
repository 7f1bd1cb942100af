import type { ComponentProps } from "preact";
import { useMemo } from "preact/hooks";
import { CardBack, CardFace, type Deck, SuitIcon } from "../cards";
import type { Card } from "../generated/protocol";
import type { Game } from "../net/types";
import { deck } from "../state/settings";
import { cardName, cardNames, gameName, SUIT_OF } from "../text/cards";

/** The picture alone, without a name for screen readers. */
export function Face({
  card,
  pattern = deck.value,
  ...rest
}: { card: Card; pattern?: Deck } & ComponentProps<"span">) {
  return (
    <span class="card" {...rest}>
      <CardFace card={card} deck={pattern} />
    </span>
  );
}

/** A card's back, which flies in when the cards are dealt. */
export function Back(props: ComponentProps<"span">) {
  return (
    <span class="card dealt" {...props}>
      {useMemo(CardBack, [])}
    </span>
  );
}

export function OpenCard({ card }: { card: Card }) {
  return <Face card={card} role="img" aria-label={cardName(card)} />;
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
          <Face card={card} pattern={pattern} />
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

interface CardTogglesProps {
  cards: readonly Card[];
  chosen: Card[];
  onChange(chosen: Card[]): void;
}

/** A button for each card, which a tap chooses or gives back. */
export function CardToggles({ cards, chosen, onChange }: CardTogglesProps) {
  const toggle = (card: Card) =>
    onChange(chosen.includes(card) ? chosen.filter((each) => each !== card) : [...chosen, card]);
  return cards.map((card) => (
    <button
      key={card}
      type="button"
      data-choice={card}
      aria-label={cardName(card)}
      aria-pressed={chosen.includes(card)}
      onClick={() => toggle(card)}
    >
      <Face card={card} />
    </button>
  ));
}

export function GameWithSign({ game }: { game: Game }) {
  return (
    <>
      <GameSign game={game} /> {gameName(game)}
    </>
  );
}
