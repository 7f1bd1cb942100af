import { useMemo } from "preact/hooks";
import text from "#text/fairness";
import type { Review } from "../../generated/protocol";
import { Definitions } from "../../ui/definitions";
import { Fault } from "../../ui/fields";
import { Icon, type IconName } from "../../ui/icon";
import { useTable } from "../context";
import { checkDeal, type Fairness, isWorthShowing } from "../state/fairness";

const ICONS: Record<Fairness, IconName> = {
  verified: "shield",
  watched: "shield",
  entropy_missing: "info",
  joined_later: "info",
  mismatch: "warning",
};

/** Repeats a failed check at the top of a screen on which `FairnessCheck` is far down. */
export function FailedCheck({ review }: { review: Review }) {
  const { id } = useTable();
  const hasFailed = useMemo(
    () => review.deal.skat.length > 0 && checkDeal(id, review).outcome === "mismatch",
    [review.row.number, review.deal.skat.length],
  );
  return hasFailed ? <Fault>{text.outcomes.mismatch}</Fault> : null;
}

export function FairnessCheck({ review, isOnce }: { review: Review; isOnce?: boolean }) {
  const { id, view } = useTable();
  const { outcome, own } = useMemo(() => checkDeal(id, review), [review.row.number]);
  const isShown = useMemo(
    () => !isOnce || isWorthShowing(`${id}/${view.first_deal}`, review.row.number, outcome),
    [review.row.number],
  );
  if (!isShown) return null;
  const facts = [
    [text.commitment, own.commitment],
    [text.seed, review.proof.seed],
    [text.own, own.entropy],
    [text.entropy, review.proof.entropy.join(",")],
  ];
  return (
    <details class="fairness" data-fairness={outcome}>
      <summary>
        <Icon name={ICONS[outcome]} />
        {text.outcomes[outcome]}
      </summary>
      <p>
        {text.method} {text.limit}
      </p>
      <Definitions terms={facts} />
    </details>
  );
}
