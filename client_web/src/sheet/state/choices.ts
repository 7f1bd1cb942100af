import { useMemo, useRef } from "preact/hooks";
import type * as P from "../../generated/protocol";
import type { HouseRules } from "../../generated/protocol";
import { useAnswer } from "../../net/use-answer";
import { StoredMap } from "../../platform/storage";

const keptChoices = new StoredMap<P.Choices>("choices", 6);
const knownChoices = new Map<string, P.Choices>();

/** Asks once for each set of rules. Until the answer comes, returns the previous choices. */
export function useChoices(rules: HouseRules): P.Choices | null {
  const key = JSON.stringify(rules);
  const { answer } = useAnswer(knownChoices.has(key) ? null : { type: "get_choices", rules });
  if (answer?.type === "choices" && !knownChoices.has(key)) {
    knownChoices.set(key, answer);
    keptChoices.update(key, answer);
  }
  // For a page that opens without a connection.
  const kept = useMemo(() => keptChoices.get(key), [key]);
  const last = useRef<P.Choices | null>(null);
  last.current = knownChoices.get(key) ?? (kept.type ? (kept as P.Choices) : last.current);
  return last.current;
}
