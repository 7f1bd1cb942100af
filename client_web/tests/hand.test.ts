import { deepEqual, equal, ok } from "node:assert/strict";
import { beforeEach, test } from "node:test";
import type { Card } from "../src/generated/protocol";
import { DECK } from "../src/generated/rules";
import { GAMES, type Order } from "../src/net/types";
import { changeSettings } from "../src/state/settings";
import { layOutHand, nearestSlot } from "../src/table/play/hand-layout";
import { sortedFor, suitStarts } from "../src/table/state/sorting";

const sorted = (game: Order, cards: string) =>
  sortedFor(game, cards.split(" ") as Card[]).join(" ");

beforeEach(() => changeSettings({ order: "high_left", alternateColours: false }));

test("jacks come first, then the trump suit, with the ten behind the ace", () => {
  equal(sorted("hearts", "SK H7 DJ ST HA CJ C9 HT"), "CJ DJ HA HT H7 C9 ST SK");
});

test("in null the jack and the ten stand in their suit", () => {
  equal(sorted("null", "CT CJ C9 CQ SJ"), "CQ CJ CT C9 SJ");
});

test("colours alternate where they can, starting from the trump suit", () => {
  changeSettings({ alternateColours: true });
  equal(sorted("grand", "CA SA HA DA"), "CA HA SA DA");
  equal(sorted("grand", "CA HA DA"), "HA CA DA");
  equal(sorted("clubs", "CA SA HA"), "CA HA SA");
});

test("high cards can go on the right", () => {
  changeSettings({ order: "high_right" });
  equal(sorted("spades", "SA H7 CJ"), "H7 SA CJ");
});

test("sorting neither loses nor doubles a card", () => {
  changeSettings({ alternateColours: true });
  for (const game of GAMES) deepEqual(sortedFor(game, DECK).sort(), [...DECK].sort());
});

const [UPRIGHT, SIDEWAYS, DESKTOP] = [
  { width: 360, height: 230 },
  { width: 740, height: 110 },
  { width: 1000, height: 260 },
];

test("every card lies within the box, and can be dropped back into its own slot", () => {
  for (const box of [UPRIGHT, SIDEWAYS, DESKTOP]) {
    for (let count = 0; count <= 12; count++) {
      const { cardWidth, slots } = layOutHand(count, box);
      equal(slots.length, count);
      for (const [index, { x, y }] of slots.entries()) {
        ok(x >= 0 && x + cardWidth <= box.width && y >= 0 && y < box.height);
        equal(nearestSlot(slots, x + 3, y - 3), index);
      }
    }
  }
});

test("on an upright phone twelve cards take two rows, and each shows a thumb's width", () => {
  const { slots } = layOutHand(12, UPRIGHT);
  equal(new Set(slots.map(({ y }) => y)).size, 2);
  ok((slots[1]?.x ?? 0) - (slots[0]?.x ?? 0) >= 44);
});

test("two rows part between suits, and within one only if it does not fit a row", () => {
  function upperRow(game: Order, hand: string): string {
    const cards = hand.split(" ") as Card[];
    const { slots } = layOutHand(cards.length, UPRIGHT, suitStarts(game, cards));
    return cards.filter((_, index) => slots[index]?.y === slots[0]?.y).join(" ");
  }
  equal(upperRow("grand", "CJ CA CT CK SA ST SK S7 HA H7"), "CJ CA CT CK");
  equal(upperRow("hearts", "CJ SJ HA HT HK HQ H9 CA CT D7"), "CJ SJ HA HT HK HQ H9");
  equal(upperRow("hearts", "CJ SJ DJ HA HT HK HQ H9 H8 D7"), "CJ SJ DJ");
  equal(upperRow("null", "HA HK HQ HJ HT H9 H8 H7 C7 D7"), "HA HK HQ HJ HT");
});
