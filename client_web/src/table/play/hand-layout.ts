// Where each card of the hand lies. A tall, narrow box gets two rows, so that every card
// offers a target as wide as a thumb; any other gets one fan.
const CARD_RATIO = 186 / 120;
const WIDEST_CARD = 180;
const MARGIN = 8;
const MOST_IN_A_NARROW_ROW = 5;
/** A row may grow to this length to keep a suit together. */
const MOST_IN_A_CROWDED_ROW = 7;

export interface Slot {
  x: number;
  y: number;
  degrees: number;
}

interface HandLayout {
  cardWidth: number;
  slots: Slot[];
}

interface Box {
  width: number;
  height: number;
}

function row(
  count: number,
  box: Box,
  cardWidth: number,
  y: number,
  bend: number,
  spread = 0.82,
): Slot[] {
  const freeWidth = box.width - 2 * MARGIN - cardWidth * (1 + bend * 0.25);
  const step = Math.min(cardWidth * spread, freeWidth / Math.max(1, count - 1));
  return Array.from({ length: count }, (_, index) => {
    const place = index - (count - 1) / 2;
    return {
      x: (box.width - cardWidth) / 2 + place * step,
      y: y + bend * place ** 2 * step * 0.011,
      degrees: bend * place * 1.25,
    };
  });
}

/** The upper row's length: the fitting break nearest the middle. Earlier lists are preferred. */
function upperRow(count: number, breaks: number[][]): number {
  const half = Math.floor(count / 2);
  const fitting = breaks.flatMap((each) =>
    each
      .filter((at) => Math.max(at, count - at) <= MOST_IN_A_CROWDED_ROW)
      .sort((one, other) => Math.abs(one - count / 2) - Math.abs(other - count / 2)),
  );
  return fitting[0] ?? half;
}

/** `breaks` lists the cards before which a second row may begin, the best list first. */
export function layOutHand(count: number, box: Box, breaks: number[][] = []): HandLayout {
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
  const upper = upperRow(count, breaks);
  const drop = Math.min(cardWidth, (height - top) * 0.46);
  const slots = [
    ...row(upper, box, cardWidth, top, 0),
    // A short front row spreads out, to cover the bottoms of the cards behind it.
    ...row(count - upper, box, cardWidth, top + drop, 0, upper > count - upper ? 1 : undefined),
  ];
  return { cardWidth, slots };
}

export function nearestSlot(slots: Slot[], x: number, y: number): number {
  const distances = slots.map((slot) => Math.hypot(slot.x - x, slot.y - y));
  return distances.indexOf(Math.min(...distances));
}
