import ruleText from "#text/rule-names";
import type { RuleName } from "./en/rule-names";

/** Falls back on the rule's own name, since a newer server may know more rules. */
export function ruleName(rule: string): string {
  return ruleText[rule as RuleName]?.()[0] ?? rule;
}
