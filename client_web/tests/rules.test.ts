import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import type { HouseRules } from "../src/generated/protocol";
import { areUsual } from "../src/table-setup/agreement";
import { OUTLINE, presetOf, rulesOf, TRIGGERS, withoutUnmetRules } from "../src/ui/rules/rule-sets";

const ISKO = rulesOf("tournament");
const terms = (rules: HouseRules) => ({ rules, scoring: "seeger-fabian", stake: null }) as const;

test("the editor shows every rule once", () => {
  deepEqual(OUTLINE.flat().sort(), Object.keys(ISKO).sort());
});

test("every single rule needs the players' consent", () => {
  equal(areUsual(terms(ISKO)), true);
  const changes = [
    ...Object.entries(ISKO)
      .filter(([rule]) => rule !== "bock")
      .map(([rule, off]) => ({ [rule]: off === null ? "ramsch" : true })),
    ...TRIGGERS.map((trigger) => ({ bock: [trigger] })),
  ];
  deepEqual(
    changes.filter((change) => areUsual(terms({ ...ISKO, ...change }))),
    [],
  );
  equal(areUsual({ ...terms(ISKO), stake: 1 }), false);
});

test("turning Kontra off turns off what depends on it, and what depends on that", () => {
  const left: HouseRules = {
    ...ISKO,
    further_doublings: true,
    bock: ["kontra_won"],
    bocks_multiply: true,
  };
  equal(presetOf(withoutUnmetRules(left)), "tournament");
});
