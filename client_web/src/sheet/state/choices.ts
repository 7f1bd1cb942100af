import { useRef } from "preact/hooks";
import type * as P from "../../generated/protocol";
import type { HouseRules } from "../../generated/protocol";
import { useAnswer } from "../../net/use-answer";

const knownChoices = new Map<string, P.Choices>();

/** Asks once for each set of rules. Until the answer comes, the choices before it stay. */
export function useChoices(rules: HouseRules): P.Choices | null {
  const key = JSON.stringify(rules);
  const { answer } = useAnswer(knownChoices.has(key) ? null : { type: "get_choices", rules });
  if (answer?.type === "choices") knownChoices.set(key, answer);
  const last = useRef<P.Choices | null>(null);
  last.current = knownChoices.get(key) ?? last.current;
  return last.current;
}
