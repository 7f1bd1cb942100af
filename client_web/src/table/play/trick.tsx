import { useLayoutEffect, useRef } from "preact/hooks";
import { CardFace } from "../../cards";
import type { Card } from "../../generated/protocol";
import type { PlayedCard } from "../../net/types";
import { deck } from "../../state/settings";
import { cardName } from "../../text/cards";
import { seatName } from "../../text/names";
import { Back } from "../../ui/cards";
import { glide } from "../../ui/hooks";
import { useTable } from "../context";
import { currentPlays, playsOf, seatsAround } from "../state/view-facts";
import { SKAT_BEAT } from "./dealing";
import { SCREEN_SIDES, type ScreenSide } from "./seat";

/** Where the viewer's cards were last seen in the hand, so that each can fly from there. */
export const lastPlacesInHand = new Map<Card, DOMRect>();

interface LaidCardProps extends PlayedCard {
  place: ScreenSide | undefined;
  who: string;
  wins: boolean;
}

export function LaidCard({ card, seat, place, who, wins }: LaidCardProps) {
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const seatElement = document.querySelector(`[data-seat="${seat}"]`);
    const from = lastPlacesInHand.get(card) ?? seatElement?.getBoundingClientRect();
    const to = ref.current?.getBoundingClientRect();
    lastPlacesInHand.delete(card);
    if (!from || !to) return;
    const x = from.x + from.width / 2 - to.x - to.width / 2;
    const y = from.y + from.height / 2 - to.y - to.height / 2;
    glide(ref.current, { transform: `translate(${x}px, ${y}px) scale(.85)` });
  }, []);
  return (
    <span
      ref={ref}
      class={`card laid ${place} ${wins ? "wins" : ""}`}
      role="img"
      aria-label={`${who}: ${cardName(card)}`}
      data-laid={card}
    >
      <CardFace card={card} deck={deck.value} />
    </span>
  );
}

export function Trick() {
  const { view, frame, pendingCard } = useTable();
  const plays = frame.trick ? playsOf(view.playing, frame.trick) : currentPlays(view);
  if (pendingCard && view.seat !== null) plays.push({ card: pendingCard, seat: view.seat });
  const placeOf = (seat = -1) => SCREEN_SIDES[seatsAround(view).indexOf(seat)];
  return (
    <div class="trick" data-winner={placeOf(frame.trick?.winner)}>
      {plays.map((play) => (
        <LaidCard
          key={play.card}
          {...play}
          place={placeOf(play.seat)}
          who={seatName(view, play.seat)}
          wins={play.seat === frame.trick?.winner}
        />
      ))}
    </div>
  );
}

export function Skat() {
  const { view } = useTable();
  if (view.picked_up) return null;
  return (
    <div class="skat" key={view.deal} style={{ "--beat": SKAT_BEAT }}>
      <Back />
      <Back />
    </div>
  );
}
