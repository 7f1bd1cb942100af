import { deepEqual, equal } from "node:assert/strict";
import { beforeEach, test } from "node:test";
import type { Proof, Review, View } from "../src/generated/protocol";
import {
  checkDeal,
  entropyForNextDeal,
  isWorthShowing,
  recordDeal,
} from "../src/table/state/fairness";
import { dealFrom, sha256Of } from "../src/table/state/shuffle";
import { stored } from "./browser";

const SEED = "0".repeat(64);
const waiting = { deal: 0, playing: [], commitment: sha256Of(SEED) } as unknown as View;

function outcomeOf(proof: Proof, deal = dealFrom(proof)) {
  return checkDeal("table", { row: { number: 1 }, proof, deal } as Review).outcome;
}

/** Waits for the first deal as a player, and gives the proof that an honest server would. */
function takePart(): Proof {
  recordDeal("table", waiting);
  return { seed: SEED, entropy: ["ab", entropyForNextDeal("table", waiting), ""] };
}

beforeEach(() => stored.clear());

test("the shuffle gives the published test vector", () => {
  const { hands, skat } = dealFrom({ seed: SEED, entropy: ["ab", "", "cd"] });
  equal(sha256Of(SEED), "60e05bd1b195af2f94112fa7197a5c88289058840ce7c6df9693756bc6250f55");
  deepEqual(
    [...hands, skat].map((cards) => cards.join(" ")),
    [
      "CJ DT DA HA CK C7 D8 D9 SJ HQ",
      "S8 H7 SQ CT H9 CA C9 SA C8 DQ",
      "S7 HK DK ST S9 CQ H8 HJ DJ HT",
      "SK D7",
    ],
  );
});

test("an honest deal is verified", () => equal(outcomeOf(takePart()), "verified"));

test("a seed other than the one committed to is caught, even with a new commitment", () => {
  const seed = "1".repeat(64);
  const proof = { ...takePart(), seed };
  recordDeal("table", { ...waiting, commitment: sha256Of(seed) });
  equal(outcomeOf(proof), "mismatch");
});

test("cards that do not follow from the proof are caught", () => {
  const proof = takePart();
  equal(outcomeOf(proof, dealFrom({ ...proof, entropy: [] })), "mismatch");
});

test("a hand other than the one that was played with is caught", () => {
  const proof = takePart();
  const hand = dealFrom(proof).hands[1] ?? [];
  recordDeal("table", { ...waiting, deal: 1, phase: "auction", playing: [0, 1, 2], seat: 0, hand });
  equal(outcomeOf(proof), "mismatch");
});

test("leaving out the player's entropy is noticed", () => {
  equal(outcomeOf({ ...takePart(), entropy: ["ab", "", ""] }), "entropy_missing");
});

test("no more is claimed than this browser has seen", () => {
  const proof = { seed: SEED, entropy: ["ab"] };
  equal(outcomeOf(proof), "joined_later");
  recordDeal("table", waiting);
  equal(outcomeOf(proof), "watched");
});

test("a retry sends the same entropy", () => deepEqual(takePart(), takePart()));

test("a passed check is shown once a series, and a failed one always", () => {
  const outcomes = ["joined_later", "verified", "verified", "mismatch", "entropy_missing"] as const;
  const shown = () => outcomes.map((outcome, deal) => isWorthShowing("t/1", deal, outcome)).join();
  equal(shown(), "true,true,false,true,true");
  equal(shown(), "true,true,false,true,true", "a reload shows the same");
  equal(isWorthShowing("t/6", 6, "verified"), true);
});
