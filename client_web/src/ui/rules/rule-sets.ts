import rulesText from "#text/house-rules";
import type { HouseRules } from "../../generated/protocol";
import { PRESETS, RULE_NEEDS } from "../../generated/rules";
import type { RuleName } from "../../text/en/rule-names";

export type Preset = keyof typeof PRESETS;
export type Trigger = HouseRules["bock"][number];

export const PRESET_NAMES = Object.keys(PRESETS) as Preset[];
export const TRIGGERS: Trigger[] = [
  "sixty_all",
  "kontra_won",
  "grand_lost",
  "grand_hand_won",
  "kontra_and_re",
];

/** The rules in the order in which they are shown, each with the variants that go under it. */
export const OUTLINE: [rule: keyof HouseRules, ...variants: (keyof HouseRules)[]][] = [
  ["kontra", "kontra_needs_bid", "kontra_through_first_trick", "further_doublings"],
  ["bock", "bocks_multiply", "after_bock"],
  [
    "all_pass",
    "grand_hand_first",
    "skat_to_last_trick",
    "ten_ranks_low",
    "knocking",
    "jacks_may_be_pushed",
    "every_push_doubles",
  ],
  ["spitze"],
  ["revolution"],
  ["grand_ouvert_36"],
  ["lost_hand_not_doubled"],
];

export function rulesOf(preset: Preset): HouseRules {
  const { rules } = PRESETS[preset];
  return { ...rules, bock: [...rules.bock] };
}

export function inForce(rules: HouseRules): Set<RuleName> {
  const fields = OUTLINE.flat().filter((name) => (name === "bock" ? rules.bock[0] : rules[name]));
  const kinds = [rules.all_pass, rules.after_bock].filter((kind) => kind !== null);
  return new Set([...fields, ...rules.bock, ...kinds, ...kinds.map(() => "ramsch" as const)]);
}

export function isPossible(rule: RuleName, rules: HouseRules): boolean {
  const needs: Partial<Record<RuleName, RuleName>> = RULE_NEEDS;
  return !needs[rule] || inForce(rules).has(needs[rule]);
}

/** A rule that is turned off takes its variants along, and they take theirs. */
export function withoutOrphans(rules: HouseRules): HouseRules {
  const orphan = [...inForce(rules)].find((rule) => !isPossible(rule, rules));
  if (!orphan) return rules;
  const off = orphan in rules && { [orphan]: rulesOf("tournament")[orphan as keyof HouseRules] };
  return withoutOrphans({ ...rules, bock: rules.bock.filter((each) => each !== orphan), ...off });
}

export function areSameRules(one: HouseRules, other: HouseRules): boolean {
  const spelled = (rules: HouseRules) =>
    `${[...inForce(rules)].sort()}/${rules.all_pass}/${rules.after_bock}`;
  return spelled(one) === spelled(other);
}

export function presetOf(rules: HouseRules): Preset | null {
  return PRESET_NAMES.find((preset) => areSameRules(rulesOf(preset), rules)) ?? null;
}

/** For a line in which "Pub" alone would be a riddle. */
export function rulesLabel(rules: HouseRules): string {
  return presetOf(rules) ? `${rulesText.title}: ${rulesName(rules)}` : rulesName(rules);
}

/** The preset's name, or "House rules". */
export function rulesName(rules: HouseRules): string {
  const preset = presetOf(rules);
  return preset ? rulesText.presets[preset] : rulesText.houseRules;
}
