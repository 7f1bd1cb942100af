import { useLayoutEffect, useRef, useState } from "preact/hooks";
import playText from "#text/play";
import type { Card } from "../../generated/protocol";
import { cardName } from "../../text/cards";
import { Face } from "../../ui/cards";
import { glide } from "../../ui/hooks";
import type { Slot } from "./hand-layout";
import { lastPlacesInHand } from "./trick";

/** A tap by an unsteady finger moves a little, and is still a tap. */
const DRAG_FROM_PIXELS = 18;
const CLICK_FOLLOWS_WITHIN_MS = 400;

/** Shared by all cards: once a tapped card has left, its click lands on the one beneath. */
let releasedAt = Number.NEGATIVE_INFINITY;

interface HandCardProps {
  card: Card;
  slot: Slot;
  beat: number;
  isRaised: boolean;
  isBarred: boolean;
  isFromSkat: boolean;
  isTabStop: boolean;
  onFocus(): void;
  onTap(): void;
  /** `x` and `y` locate the card's top left corner within the hand's box. */
  onDrop(x: number, y: number): void;
  onKeyDown(event: KeyboardEvent): void;
}

export function HandCard({ card, slot, beat, onTap, onDrop, ...props }: HandCardProps) {
  const ref = useRef<HTMLButtonElement>(null);
  const dragStart = useRef<{ x: number; y: number; hasMoved: boolean } | null>(null);
  const [offset, setOffset] = useState<{ x: number; y: number } | null>(null);
  const [x, y] = [slot.x + (offset?.x ?? 0), slot.y + (offset?.y ?? 0)];
  const translate = `${x}px ${y}px`;

  // Sorting moves the element in the document, which would cancel a CSS transition.
  const previous = useRef(translate);
  useLayoutEffect(() => {
    if (!offset && previous.current !== translate)
      glide(ref.current, { translate: previous.current });
    previous.current = translate;
  });

  function notePlaceInHand() {
    if (ref.current) lastPlacesInHand.set(card, ref.current.getBoundingClientRect());
  }
  function onPointerDown(event: PointerEvent) {
    dragStart.current = { x: event.clientX, y: event.clientY, hasMoved: false };
    ref.current?.setPointerCapture(event.pointerId);
  }
  function onPointerMove(event: PointerEvent) {
    const start = dragStart.current;
    if (!start || !ref.current?.hasPointerCapture(event.pointerId)) return;
    const moved = { x: event.clientX - start.x, y: event.clientY - start.y };
    start.hasMoved ||= Math.hypot(moved.x, moved.y) > DRAG_FROM_PIXELS;
    if (start.hasMoved) setOffset(moved);
  }
  function onPointerUp(event: PointerEvent) {
    const start = dragStart.current;
    setOffset(null);
    if (!start || event.button !== 0) return;
    dragStart.current = null;
    notePlaceInHand();
    if (start.hasMoved) onDrop(slot.x + event.clientX - start.x, slot.y + event.clientY - start.y);
    else onTap();
    releasedAt = event.timeStamp;
  }
  function onClick(event: MouseEvent) {
    // Keyboards and screen readers click without a pointer.
    if (event.timeStamp - releasedAt < CLICK_FOLLOWS_WITHIN_MS) return;
    notePlaceInHand();
    onTap();
  }

  return (
    <button
      ref={ref}
      type="button"
      class={`held ${offset ? "dragged" : ""}`}
      style={{ translate, rotate: `${slot.degrees}deg`, "--beat": beat }}
      data-card={card}
      aria-label={cardName(card) + (props.isFromSkat ? `, ${playText.fromSkat}` : "")}
      aria-pressed={props.isRaised || undefined}
      aria-disabled={props.isBarred}
      tabIndex={props.isTabStop ? 0 : -1}
      onFocus={props.onFocus}
      onKeyDown={props.onKeyDown}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={onPointerUp}
      onPointerCancel={() => setOffset(null)}
      // The click that follows a touch would hit whatever has taken the card's place by then.
      onTouchEnd={(event) => event.cancelable && event.preventDefault()}
      onClick={onClick}
    >
      <Face card={card} class={`card dealt ${props.isFromSkat ? "from-skat" : ""}`} />
    </button>
  );
}
