import type { Signal } from "@preact/signals";
import { useId } from "preact/hooks";
import text from "#text/account";
import { MAX_NAME } from "../generated/rules";
import { Toggle } from "../ui/fields";

interface FieldProps {
  label: string;
  value: Signal<string>;
  /** What it holds, in the words that password managers know. */
  holds: "username" | "nickname" | "current-password" | "new-password" | "off";
  hint?: string;
}

export function Field({ label, value, holds, hint: given }: FieldProps) {
  const isExposed = holds.endsWith("password") && !isSecureContext;
  const hint = isExposed ? `${given ?? ""} ${text.notEncrypted}` : given;
  const hintId = useId();
  const isVerbatim = holds === "username";
  const kind = holds.endsWith("password") ? ({ type: "password" } as const) : {};
  return (
    <div>
      <label class="field">
        <span>{label}</span>
        <input
          {...kind}
          required
          name={holds}
          autocomplete={holds}
          autocapitalize={isVerbatim ? "none" : undefined}
          spellcheck={false}
          maxLength={MAX_NAME}
          pattern=".*\S.*"
          aria-describedby={hint && hintId}
          value={value.value}
          onInput={(event) => {
            value.value = event.currentTarget.value;
          }}
        />
      </label>
      {hint && <small id={hintId}>{hint}</small>}
    </div>
  );
}

export function NewPasswordField({ label, value }: Pick<FieldProps, "label" | "value">) {
  return <Field label={label} value={value} holds="new-password" hint={text.passwordHint} />;
}

export function ListingFields({ name, listed }: { name: Signal<string>; listed: Signal<boolean> }) {
  return (
    <>
      <Field label={text.shownName} value={name} holds="nickname" />
      <Toggle
        label={text.listed}
        hint={text.listedHint}
        value={listed.value}
        onChange={(value) => {
          listed.value = value;
        }}
      />
    </>
  );
}
