import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  label: string;
  /** NaN while the input is not a number within the limits, such as a lone minus. */
  value: number | null;
  onChange(value: number | null): void;
  min: number;
  max: number;
  step?: number | "any";
  /** What an empty field stands for. */
  blank?: 0 | null;
}

export function NumberField({ label, value, onChange, step = 1, blank = null, ...limits }: Props) {
  const ref = useRef<HTMLInputElement>(null);
  function meaning(input: HTMLInputElement): number | null {
    if (!input.validity.valid) return Number.NaN;
    return input.value === "" ? blank : input.valueAsNumber || 0;
  }
  // What is being typed, such as "0." or "-", is kept for as long as it means the same.
  useLayoutEffect(() => {
    const input = ref.current;
    if (!input || Object.is(meaning(input), value)) return;
    input.value = value === blank || Number.isNaN(value) ? "" : `${value}`;
    // A field that is shown again starts empty, so the invalid value that it held is cleared too.
    if (Number.isNaN(value)) onChange(blank);
  }, [value]);
  return (
    <label class="field number-field">
      <span>{label}</span>
      <input
        ref={ref}
        type="number"
        inputMode={limits.min < 0 ? undefined : step === 1 ? "numeric" : "decimal"}
        step={step}
        {...limits}
        aria-invalid={Number.isNaN(value)}
        onInput={({ currentTarget }) => onChange(meaning(currentTarget))}
      />
    </label>
  );
}
