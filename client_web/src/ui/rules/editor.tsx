import { signal } from "@preact/signals";
import text from "#text/house-rules";
import ruleText from "#text/rule-names";
import type { HouseRules, Options } from "../../generated/protocol";
import { PRESETS } from "../../generated/rules";
import { load, save } from "../../platform/storage";
import { notify } from "../../state/notice";
import { ruleName } from "../../text/house-rules";
import { Button } from "../button";
import { Segments, Select, Toggle } from "../fields";
import {
  areSameRules,
  inForce,
  isPossible,
  OUTLINE,
  PRESET_NAMES,
  type Preset,
  presetOf,
  rulesOf,
  TRIGGERS,
  withoutUnmetRules,
} from "./rule-sets";

interface EditorProps {
  rules: HouseRules;
  /** A preset also brings the way of scoring that goes with it. */
  onChange(rules: HouseRules, scoring?: Options["scoring"]): void;
}

const ownRules = signal(load<HouseRules>("rules"));

function keep(rules: HouseRules): void {
  ownRules.value = rules;
  save("rules", rules);
}

function Triggers({ rules, onChange }: EditorProps) {
  const [name, meaning] = ruleText.bock();
  return (
    <fieldset class="triggers">
      <legend>
        {name} <small class="own-line">{meaning}</small>
      </legend>
      {TRIGGERS.filter((trigger) => isPossible(trigger, rules)).map((trigger) => (
        <Toggle
          key={trigger}
          label={ruleName(trigger)}
          value={rules.bock.includes(trigger)}
          onChange={(isOn) => {
            const bock = TRIGGERS.filter((t) => (t === trigger ? isOn : rules.bock.includes(t)));
            onChange({ ...rules, bock });
          }}
        />
      ))}
    </fieldset>
  );
}

function Rule({ name, rules, onChange }: EditorProps & { name: keyof HouseRules }) {
  const [label, hint] = ruleText[name]();
  const change = (value: unknown) => onChange({ ...rules, [name]: value });
  if (!isPossible(name, rules)) return null;
  if (name === "bock") return <Triggers rules={rules} onChange={onChange} />;
  if (name !== "all_pass" && name !== "after_bock") {
    return <Toggle label={label} hint={hint} value={rules[name]} onChange={change} />;
  }
  const kind = rules[name];
  return (
    <div>
      <Select
        label={label}
        value={kind}
        options={[null, "ramsch", "schieberamsch"]}
        show={(option) => (option ? ruleName(option) : text.none[name])}
        onChange={change}
      />
      {kind && <p class="hint">{ruleText[kind]()[1]}</p>}
    </div>
  );
}

export function RulesEditor({ rules, onChange }: EditorProps) {
  const own = ownRules.value && { ...rulesOf("tournament"), ...ownRules.value };
  const chosen = presetOf(rules) ?? (own && areSameRules(own, rules) ? "own" : null);
  const active = inForce(rules);
  const headlines = OUTLINE.flatMap(([name]) =>
    active.has(name) ? ruleName(name === "all_pass" ? `${rules.all_pass}` : name) : [],
  );
  const adjusting = {
    rules,
    onChange: (changed: HouseRules) => onChange(withoutUnmetRules(changed)),
  };
  function choose(name: Preset | "own" | null) {
    if (name === "own" && own) onChange(own);
    else if (name && name !== "own") onChange(rulesOf(name), PRESETS[name].scoring);
  }
  return (
    <div class="rules-editor">
      <Segments<Preset | "own" | null>
        label={text.title}
        look="presets"
        value={chosen}
        options={own ? [...PRESET_NAMES, "own"] : PRESET_NAMES}
        show={(name) => name && text.presets[name]}
        onChange={choose}
      />
      <p class="hint">{headlines.join(" · ") || text.iskoAlone}</p>
      <details>
        <summary>{text.adjust}</summary>
        {OUTLINE.map(([name, ...variants]) => (
          <div key={name} class="rule">
            <Rule name={name} {...adjusting} />
            <div class="variants">
              {variants.map((variant) => (
                <Rule key={variant} name={variant} {...adjusting} />
              ))}
            </div>
          </div>
        ))}
        {!presetOf(rules) && (
          <Button
            onClick={() => {
              keep(rules);
              notify(text.kept);
            }}
          >
            {text.keep}
          </Button>
        )}
      </details>
    </div>
  );
}
