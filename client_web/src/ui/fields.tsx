import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import commonText from "#text/common";
import { changeSettings, type Settings, settings } from "../state/settings";
import { NameInput } from "./input";

type Value = string | number | null;

/** Makes a function that gives a field its `value` and `onChange`, for one key of `whole`. */
export function binding<T>(whole: T, change: (part: Partial<NoInfer<T>>) => void) {
  return <K extends keyof T>(key: K) => ({
    value: whole[key],
    onChange: (value: T[K]) => change({ [key]: value } as object),
  });
}

/** Gives a `Toggle` its `value` and `onChange`, for one item of a list of those ticked. */
export function ticking<T>(ticked: readonly T[], item: T, change: (ticked: T[]) => void) {
  const others = ticked.filter((each) => each !== item);
  const onChange = (isIn: boolean) => change(isIn ? [...others, item] : others);
  return { value: ticked.includes(item), onChange };
}

export const setting = <K extends keyof Settings>(key: K) =>
  binding(settings.value, changeSettings)(key);

interface ChoiceProps<T> {
  label: string;
  value: T;
  options: readonly NoInfer<T>[];
  onChange(value: NoInfer<T>): void;
}

interface SegmentsProps<T> extends ChoiceProps<T> {
  show?(option: NoInfer<T>): ComponentChildren;
  look?: string;
}

/** Radio buttons that look like a row of buttons. */
export function Segments<T extends Value>(props: SegmentsProps<T>) {
  const { label, value, options, show = String, onChange, look } = props;
  const name = useId();
  return (
    <fieldset class={`segments ${look ?? ""}`}>
      <legend>{label}</legend>
      <div>
        {options.map((option) => (
          <label key={`${option}`}>
            <input
              type="radio"
              name={name}
              value={`${option}`}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{show(option)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<T extends Value>(props: ChoiceProps<T> & { show?(option: T): string }) {
  const { label, value, show = String, onChange } = props;
  const options = props.options.includes(value) ? props.options : [...props.options, value];
  return (
    <label class="field">
      <span>{label}</span>
      <select
        value={`${value}`}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex] as T)}
      >
        {options.map((option) => (
          <option key={`${option}`} value={`${option}`}>
            {show(option)}
          </option>
        ))}
      </select>
    </label>
  );
}

interface ToggleProps {
  label: string;
  hint?: string;
  value: boolean;
  disabled?: boolean;
  onChange(value: boolean): void;
}

export function Toggle({ label, hint, value, disabled, onChange }: ToggleProps) {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={value}
        disabled={disabled}
        onChange={() => onChange(!value)}
      />
      <span>
        {label}
        {hint && <small class="own-line">{hint}</small>}
      </span>
    </label>
  );
}

export function ownName(): string {
  return settings.value.name.trim() || commonText.guest;
}

export function NameField({ required = false }) {
  return (
    <NameInput
      {...setting("name")}
      label={commonText.name}
      name="name"
      autocomplete="nickname"
      required={required}
      placeholder={required ? undefined : commonText.guest}
    />
  );
}

export function Form({
  onSubmit,
  ...rest
}: {
  onSubmit(): void;
  children: ComponentChildren;
  class?: string;
}) {
  function submit(event: Event) {
    event.preventDefault();
    onSubmit();
  }
  return <form class="stack" onSubmit={submit} {...rest} />;
}

/** Why a form cannot be saved. */
export function Fault(props: { children: ComponentChildren }) {
  return <p class="minus" role="alert" {...props} />;
}
