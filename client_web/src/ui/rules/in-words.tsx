import text from "#text/house-rules";
import ruleText from "#text/rule-names";
import type { HouseRules } from "../../generated/protocol";
import { ruleName } from "../../text/house-rules";
import { inForce, OUTLINE } from "./rule-sets";

function Rule({ name, rules }: { name: keyof HouseRules; rules: HouseRules }) {
  const [title, meaning] = ruleText[name]();
  const value = rules[name];
  return (
    <li>
      <b>{typeof value === "string" ? `${title}: ${ruleName(value)}` : title}.</b> {meaning}
      {Array.isArray(value) && (
        <ul>
          {value.map((trigger) => (
            <li key={trigger}>{ruleName(trigger)}</li>
          ))}
        </ul>
      )}
    </li>
  );
}

/** What a newcomer has to know about a set of rules. */
export function RulesInWords({ rules }: { rules: HouseRules }) {
  const active = inForce(rules);
  if (active.size === 0) return <p>{text.iskoAlone}</p>;
  const names = OUTLINE.flat().filter((name) => active.has(name));
  const kinds = (["ramsch", "schieberamsch"] as const).filter((kind) => active.has(kind));
  return (
    <div class="rules-in-words stack dense">
      <p>{text.iskoWith}</p>
      <ul>
        {names.map((name) => (
          <Rule key={name} name={name} rules={rules} />
        ))}
      </ul>
      {kinds.map((kind) => (
        <p key={kind} class="hint">
          {ruleText[kind]().join(": ")}
        </p>
      ))}
    </div>
  );
}
