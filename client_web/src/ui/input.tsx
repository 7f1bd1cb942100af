import type { ComponentProps } from "preact";
import { useId } from "preact/hooks";
import { MAX_NAME } from "../generated/rules";

export interface TextProps {
  value: string;
  onChange(value: string): void;
}

type InputProps = Pick<TextProps, "onChange"> &
  Omit<ComponentProps<"input">, "onChange" | "role"> & {
    label: string;
    hint?: string;
    fault?: string;
  };

export function Input({ label, hint, fault, onChange, ...rest }: InputProps) {
  const hintId = useId();
  return (
    <div>
      <label class="field">
        <span>{label}</span>
        <input
          autocomplete="off"
          aria-describedby={(fault ?? hint) && hintId}
          aria-invalid={fault ? true : undefined}
          onInput={(event) => onChange(event.currentTarget.value)}
          {...(rest as object)}
        />
      </label>
      {(fault ?? hint) && (
        <small id={hintId} class={fault && "fault"}>
          {fault ?? hint}
        </small>
      )}
    </div>
  );
}

/** Refuses text that is blank, or longer than a name may be. */
export function NameInput(props: InputProps) {
  return <Input required pattern=".*\S.*" maxLength={MAX_NAME} {...props} />;
}
