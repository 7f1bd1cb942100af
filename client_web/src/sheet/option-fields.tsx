import type { SheetOptions } from "../generated/protocol";
import { binding } from "../ui/fields";
import { RulesEditor } from "../ui/rules/editor";
import { ScoringField, StakeField, TargetField } from "../ui/rules/terms-fields";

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
  const bound = binding(options, change);
  return (
    <>
      <RulesEditor
        rules={options.rules}
        onChange={(rules, scoring = options.scoring) => change({ rules, scoring })}
      />
      <ScoringField {...bound("scoring")} />
      {options.scoring === "bierlachs" && (
        <TargetField {...bound("target")} seats={seats as 3 | 4 | 5} />
      )}
      <StakeField {...bound("stake")} />
    </>
  );
}
