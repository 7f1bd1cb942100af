import type { Card, Review, View } from "../../generated/protocol";
import { randomHex } from "../../platform/random";
import { StoredMap } from "../../platform/storage";
import { dealFrom, sha256Of } from "./shuffle";
import { isInGame } from "./view-facts";

/** What this browser saw or sent for one deal. Each field is written once and never replaced. */
interface Evidence {
  /** The hash of the server's seed, as shown before the deal. */
  commitment: string;
  entropy: string;
  dealt: { position: number; hand: Card[] };
}

export type Fairness = "verified" | "watched" | "entropy_missing" | "joined_later" | "mismatch";

const evidence = new StoredMap<Evidence>("deals", 200);

/** A Ramsch round has no auction, but no card changes hands before Grand Hand is declined. */
function holdsCardsAsDealt({ phase, question }: View): boolean {
  return phase === "auction" || question === "grand_hand";
}

export function recordDeal(table: string, view: View): void {
  if (!isInGame(view)) {
    const id = `${table}/${view.deal + 1}`;
    if (!evidence.get(id).commitment) evidence.update(id, { commitment: view.commitment });
  } else if (holdsCardsAsDealt(view) && view.seat !== null && view.hand.length > 0) {
    const id = `${table}/${view.deal}`;
    const dealt = { position: view.playing.indexOf(view.seat), hand: view.hand };
    if (!evidence.get(id).dealt) evidence.update(id, { dealt });
  }
}

/** This browser's share in the shuffle. It is stored, so that each tab and retry sends the same. */
export function entropyForNextDeal(table: string, view: View): string {
  const id = `${table}/${view.deal + 1}`;
  const entropy = evidence.get(id).entropy ?? randomHex(32);
  // Duplicate gives every table the same cards and uses no player's entropy, so none is checked.
  if (!view.tournament?.duplicate) evidence.update(id, { entropy });
  return entropy;
}

export function checkDeal(table: string, { row, proof, deal }: Review) {
  const own = evidence.get(`${table}/${row.number}`);
  const expected = dealFrom(proof);
  const isConsistent =
    `${expected.hands}/${expected.skat}` === `${deal.hands}/${deal.skat}` &&
    (!own.dealt || `${own.dealt.hand}` === `${expected.hands[own.dealt.position]}`) &&
    (!own.commitment || own.commitment === sha256Of(proof.seed));

  function judge(): Fairness {
    if (!isConsistent) return "mismatch";
    if (!own.commitment) return "joined_later";
    if (!own.entropy) return "watched";
    return proof.entropy.includes(own.entropy) ? "verified" : "entropy_missing";
  }
  return { outcome: judge(), own };
}

/** By series: the deal whose passed check was shown. */
const shownChecks = new StoredMap<{ deal: number }>("shown-checks", 20);

/** Every deal is checked. A pass is shown once a series, and anything else every time. */
export function isWorthShowing(series: string, deal: number, outcome: Fairness): boolean {
  if (outcome !== "verified" && outcome !== "watched") return true;
  if (shownChecks.get(series).deal === undefined) shownChecks.update(series, { deal });
  return shownChecks.get(series).deal === deal;
}
