import type { SheetOptions } from "../generated/protocol";
import { PRESETS } from "../generated/rules";
import { RulesEditor } from "../ui/rules/editor";
import { rulesOf } from "../ui/rules/rule-sets";
import { ScoringField, StakeField, TargetField } from "../ui/rules/terms-fields";

export const DEFAULT_OPTIONS: SheetOptions = {
  rules: rulesOf("tournament"),
  scoring: PRESETS.tournament.scoring,
  target: null,
  stake: null,
};

interface Props {
  options: SheetOptions;
  seats: number;
  onChange(options: SheetOptions): void;
}

export function OptionFields({ options, seats, onChange }: Props) {
  function change(fields: Partial<SheetOptions>) {
    const changed = { ...options, ...fields };
    onChange(changed.scoring === "bierlachs" ? changed : { ...changed, target: null });
  }
  return (
    <>
      <RulesEditor
        rules={options.rules}
        onChange={(rules, scoring = options.scoring) => change({ rules, scoring })}
      />
      <ScoringField value={options.scoring} onChange={(scoring) => change({ scoring })} />
      {options.scoring === "bierlachs" && (
        <TargetField
          seats={seats as 3 | 4 | 5}
          value={options.target}
          onChange={(target) => change({ target })}
        />
      )}
      <StakeField value={options.stake} onChange={(stake) => change({ stake })} />
    </>
  );
}
