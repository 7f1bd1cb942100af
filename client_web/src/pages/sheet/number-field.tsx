import { useState } from "preact/hooks";

interface Props {
  label: string;
  value: number | null;
  onChange(value: number | null): void;
  min: number;
  max: number;
  step?: number | "any";
  required?: boolean;
}

export function NumberField({ label, value, onChange, step = 1, ...limits }: Props) {
  // What is being typed, such as "0." or "-", is kept for as long as it means the same.
  const [typed, setTyped] = useState("");
  const meaning = (text: string) => (text === "" ? null : Number(text));
  return (
    <label class="field number-field">
      <span>{label}</span>
      <input
        type="number"
        inputMode={limits.min < 0 ? undefined : step === 1 ? "numeric" : "decimal"}
        step={step}
        {...limits}
        value={meaning(typed) === value ? typed : (value ?? "")}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          onChange(meaning(currentTarget.value));
        }}
      />
    </label>
  );
}
