import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import text from "#text/play";
import type { Card } from "../../generated/protocol";
import { seatName } from "../../text/names";
import { focusUnlessBusy, useSize } from "../../ui/hooks";
import { useTable } from "../context";
import { suitStarts } from "../state/sorting";
import { orderOf } from "../state/view-facts";
import { beatOf } from "./dealing";
import { HandCard } from "./hand-card";
import { layOutHand, nearestSlot } from "./hand-layout";
import { lastPlacesInHand } from "./trick";

/** How far above the hand, in card widths, a dropped card counts as laid on the table. */
const ONTO_TABLE = 0.45;

export function HandOfCards() {
  const { view, prompt, hand } = useTable();
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  const [focused, setFocused] = useState<Card | null>(null);
  const cards = size.width > 0 ? hand.cards.value : [];
  const { cardWidth, slots } = layOutHand(
    cards.length,
    size,
    suitStarts(hand.sortedBy ?? orderOf(view), cards),
  );
  const allowed = prompt && "cards" in prompt && !hand.isArranging.value ? prompt.cards : cards;
  const lifted = hand.advised.value.length > 0 ? hand.advised.value : hand.raised.value;
  const tabStop = focused && cards.includes(focused) ? focused : cards[0];
  const elementOf = (card?: Card) =>
    box.current?.querySelector<HTMLElement>(`[data-card="${card}"]`);

  const wantsCard = prompt && ("cards" in prompt || prompt.type === "declare_prompt");
  useLayoutEffect(() => {
    const first = cards.find((card) => allowed.includes(card));
    if (wantsCard) focusUnlessBusy(elementOf(first));
  }, [prompt?.id, cards.length > 0]);
  // Playing or moving the focused card drops the focus, so this puts it back into the hand.
  // Focusing is slow, so it runs after the paint and does not delay the card's animation.
  useEffect(() => {
    if (focused && document.activeElement === document.body) focusUnlessBusy(elementOf(tabStop));
  }, [cards.join()]);
  useLayoutEffect(() => lastPlacesInHand.clear(), [view.deal]);

  function onKeyDown(event: KeyboardEvent, card: Card, index: number) {
    const last = cards.length - 1;
    const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: last }[event.key];
    // A held key must not play one card after another.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (target === undefined) return;
    event.preventDefault();
    const wrapped = (target + cards.length) % cards.length;
    if (event.shiftKey) hand.move(card, wrapped);
    else elementOf(cards[wrapped])?.focus({ preventScroll: true });
  }

  function onDrop(card: Card, x: number, y: number) {
    if (y < -cardWidth * ONTO_TABLE) hand.choose(card, true);
    else hand.move(card, nearestSlot(slots, x, y));
  }

  const position = view.playing.indexOf(view.seat ?? view.looking ?? 0);
  return (
    <div
      ref={box}
      class="hand"
      role="toolbar"
      aria-label={view.seat === null ? text.handOf(seatName(view, view.looking)) : text.hand}
      style={{ "--card": `${cardWidth}px` }}
    >
      {cards.map((card, index) => (
        <HandCard
          key={`${view.deal}${card}`}
          card={card}
          slot={slots[index] ?? { x: 0, y: 0, degrees: 0 }}
          beat={beatOf(position, index)}
          isRaised={lifted.includes(card)}
          isBarred={!allowed.includes(card)}
          isFromSkat={view.skat.includes(card)}
          isTabStop={card === tabStop}
          onFocus={() => setFocused(card)}
          onTap={() => hand.choose(card)}
          onDrop={(x, y) => onDrop(card, x, y)}
          onKeyDown={(event) => onKeyDown(event, card, index)}
        />
      ))}
    </div>
  );
}
