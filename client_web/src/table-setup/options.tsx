import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import text from "#text/options";
import type { Options } from "../generated/protocol";
import { server } from "../net/server";
import { clockInWords, lengthInWords } from "../text/options";
import { binding, Form, Segments, Select, Toggle } from "../ui/fields";
import { RulesEditor } from "../ui/rules/editor";
import { USUAL_TERMS } from "../ui/rules/rule-sets";
import { ScoringField, StakeField, TargetField } from "../ui/rules/terms-fields";

const ROUNDS = [null, 1, 2, 3, 4, 6, 8, 9, 12];
const CLOCKS = [null, 15, 30, 60, 120];

export const DEFAULT_OPTIONS: Options = {
  seats: 3,
  rounds: null,
  clock: null,
  public: false,
  show_points: false,
  ...USUAL_TERMS,
};

interface OptionsFormProps {
  initial: Options;
  onSubmit(options: Options): void;
  /** Shown above the options. */
  lead?: ComponentChildren;
  /** Leaves out what only a table with other people needs. */
  isAlone?: boolean;
  /** The button that submits. */
  children: ComponentChildren;
}

export function OptionsForm({ initial, onSubmit, lead, isAlone, children }: OptionsFormProps) {
  const [options, setOptions] = useState(initial);
  const change = (part: Partial<Options>) => setOptions((old) => ({ ...old, ...part }));
  const bound = binding(options, change);
  return (
    <Form onSubmit={() => onSubmit(options)}>
      {lead}
      {!isAlone && <Segments {...bound("seats")} label={text.seats} options={[3, 4, 5]} />}
      <Select
        {...bound("rounds")}
        label={text.length}
        options={isAlone ? ROUNDS.filter(Boolean) : ROUNDS}
        show={(rounds) => lengthInWords(rounds, options.seats)}
      />
      {!isAlone && (
        <Select {...bound("clock")} label={text.clock} options={CLOCKS} show={clockInWords} />
      )}
      <RulesEditor
        rules={options.rules}
        onChange={(rules, scoring = options.scoring) => change({ rules, scoring })}
      />
      <div class="fields">
        <ScoringField {...bound("scoring")} />
        {!isAlone && <StakeField {...bound("stake")} />}
      </div>
      {options.scoring === "bierlachs" && (
        <TargetField {...bound("target")} seats={options.seats} />
      )}
      <Toggle {...bound("show_points")} label={text.showPoints} />
      {!isAlone && (server.switches.value.public_tables || options.public) && (
        <Toggle {...bound("public")} label={text.public} hint={text.publicHint} />
      )}
      {children}
    </Form>
  );
}
