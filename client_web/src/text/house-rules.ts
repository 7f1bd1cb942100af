import ruleText from "#text/rule-names";
import type { RuleName } from "./en/rule-names";

/** The server may come to know rules that this page does not. */
export function ruleName(rule: string): string {
  return ruleText[rule as RuleName]?.()[0] ?? rule;
}
