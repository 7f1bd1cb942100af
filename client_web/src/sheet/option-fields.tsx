import type { SheetOptions } from "../generated/protocol";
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
