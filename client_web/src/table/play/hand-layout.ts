// Where each card of the hand lies. A tall, narrow box gets two rows, so that every card
// offers a target as wide as a thumb; any other gets one fan.
const CARD_RATIO = 186 / 120;
const WIDEST_CARD = 180;
const MARGIN = 8;
const MOST_IN_A_NARROW_ROW = 5;

export interface Slot {
  x: number;
  y: number;
  degrees: number;
}

export interface HandLayout {
  cardWidth: number;
  slots: Slot[];
}

interface Box {
  width: number;
  height: number;
}

function row(count: number, box: Box, cardWidth: number, y: number, bend: number): Slot[] {
  const room = box.width - 2 * MARGIN - cardWidth * (1 + bend * 0.25);
  const step = Math.min(cardWidth * 0.82, room / Math.max(1, count - 1));
  return Array.from({ length: count }, (_, index) => {
    const place = index - (count - 1) / 2;
    return {
      x: (box.width - cardWidth) / 2 + place * step,
      y: y + bend * place ** 2 * step * 0.011,
      degrees: bend * place * 1.25,
    };
  });
}

export function layOutHand(count: number, box: Box): HandLayout {
  const { width, height } = box;
  // Headroom for a raised card.
  const top = Math.min(22, height * 0.1);
  if (height / width < 0.38) {
    // In a low box the bottom of each card is cut off.
    const visible = height < 150 ? 0.66 : 0.94;
    const cardWidth = Math.min(WIDEST_CARD, width / 5.4, (height - top) / visible / CARD_RATIO);
    return { cardWidth, slots: row(count, box, cardWidth, top, height < 150 ? 0 : 1) };
  }
  const cardWidth = Math.min(width / 4, height / 1.95);
  const spare = height - top - cardWidth * CARD_RATIO;
  if (count <= MOST_IN_A_NARROW_ROW) {
    return { cardWidth, slots: row(count, box, cardWidth, top + spare / 2, 0) };
  }
  // The front row is the longer one, so that it covers the bottom of every card behind it.
  const upper = Math.floor(count / 2);
  const drop = Math.min(cardWidth, (height - top) * 0.46);
  const slots = [
    ...row(upper, box, cardWidth, top, 0),
    ...row(count - upper, box, cardWidth, top + drop, 0),
  ];
  return { cardWidth, slots };
}

export function nearestSlot(slots: Slot[], x: number, y: number): number {
  const distances = slots.map((slot) => Math.hypot(slot.x - x, slot.y - y));
  return distances.indexOf(Math.min(...distances));
}
