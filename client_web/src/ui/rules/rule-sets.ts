import rulesText from "#text/house-rules";
import type { HouseRules } from "../../generated/protocol";
import { PRESETS, RULE_NEEDS } from "../../generated/rules";
import type { RuleName } from "../../text/en/rule-names";

export type Preset = keyof typeof PRESETS;
type Trigger = HouseRules["bock"][number];

export const PRESET_NAMES = Object.keys(PRESETS) as Preset[];

// The compiler refuses these two lists if they lack something that the protocol has. A rule that
// is missing here would not be shown, so players would be dealt into it without agreeing.
export const TRIGGERS = Object.keys({
  sixty_all: true,
  kontra_won: true,
  grand_lost: true,
  grand_hand_won: true,
  kontra_and_re: true,
} satisfies Record<Trigger, true>) as Trigger[];

/** Every rule, in the order shown, with the rule that it is a variant of. */
const SHOWN_UNDER: Record<keyof HouseRules, keyof HouseRules | null> = {
  kontra: null,
  kontra_needs_bid: "kontra",
  kontra_through_first_trick: "kontra",
  further_doublings: "kontra",
  bock: null,
  bocks_multiply: "bock",
  after_bock: "bock",
  all_pass: null,
  grand_hand_first: "all_pass",
  skat_to_last_trick: "all_pass",
  ten_ranks_low: "all_pass",
  knocking: "all_pass",
  jacks_may_be_pushed: "all_pass",
  every_push_doubles: "all_pass",
  spitze: null,
  revolution: null,
  grand_ouvert_36: null,
  lost_hand_not_doubled: null,
};
const RULES = Object.keys(SHOWN_UNDER) as (keyof HouseRules)[];

/** Each main rule, followed by its variants. */
export const OUTLINE = RULES.filter((rule) => !SHOWN_UNDER[rule]).map(
  (main) => [main, ...RULES.filter((rule) => SHOWN_UNDER[rule] === main)] as const,
);

export function rulesOf(preset: Preset): HouseRules {
  const { rules } = PRESETS[preset];
  return { ...rules, bock: [...rules.bock] };
}

/** What people expect of a table or a score sheet unless they are told otherwise. */
export const USUAL_TERMS = {
  rules: rulesOf("tournament"),
  scoring: PRESETS.tournament.scoring,
  target: null,
  stake: null,
};

export function inForce(rules: HouseRules): Set<RuleName> {
  const fields = RULES.filter((name) => (name === "bock" ? rules.bock[0] : rules[name]));
  const kinds = [rules.all_pass, rules.after_bock].filter((kind) => kind !== null);
  return new Set([...fields, ...rules.bock, ...kinds, ...kinds.map(() => "ramsch" as const)]);
}

export function isPossible(rule: RuleName, rules: HouseRules): boolean {
  const needs: Partial<Record<RuleName, RuleName>> = RULE_NEEDS;
  return !needs[rule] || inForce(rules).has(needs[rule]);
}

/** Turns off each variant whose rule is off, until none is left. */
export function withoutUnmetRules(rules: HouseRules): HouseRules {
  const unmet = [...inForce(rules)].find((rule) => !isPossible(rule, rules));
  if (!unmet) return rules;
  const off = unmet in rules && { [unmet]: rulesOf("tournament")[unmet as keyof HouseRules] };
  return withoutUnmetRules({ ...rules, bock: rules.bock.filter((each) => each !== unmet), ...off });
}

export function areSameRules(one: HouseRules, other: HouseRules): boolean {
  const spelled = (rules: HouseRules) =>
    `${[...inForce(rules)].sort()}/${rules.all_pass}/${rules.after_bock}`;
  return spelled(one) === spelled(other);
}

export function presetOf(rules: HouseRules): Preset | null {
  return PRESET_NAMES.find((preset) => areSameRules(rulesOf(preset), rules)) ?? null;
}

/** "Rules: Pub", for places where the preset's name alone would be unclear. */
export function rulesLabel(rules: HouseRules): string {
  return presetOf(rules) ? `${rulesText.title}: ${rulesName(rules)}` : rulesName(rules);
}

/** The preset's name, or "House rules". */
export function rulesName(rules: HouseRules): string {
  const preset = presetOf(rules);
  return preset ? rulesText.presets[preset] : rulesText.houseRules;
}
