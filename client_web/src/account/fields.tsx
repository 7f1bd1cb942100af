import type { Signal } from "@preact/signals";
import text from "#text/account";
import { Toggle } from "../ui/fields";
import { NameInput } from "../ui/input";

interface FieldProps {
  label: string;
  value: Signal<string>;
  /** What it holds, in the words that password managers know. */
  holds: "username" | "nickname" | "current-password" | "new-password" | "off";
  hint?: string;
}

/** The props by which a field shows and changes a signal. */
export function bind<T>(signal: Signal<T>) {
  function onChange(value: T) {
    signal.value = value;
  }
  return { value: signal.value, onChange };
}

export function Field({ label, value, holds, hint: given }: FieldProps) {
  const isExposed = holds.endsWith("password") && !isSecureContext;
  const hint = isExposed ? `${given ?? ""} ${text.notEncrypted}` : given;
  const isVerbatim = holds === "username";
  const kind = holds.endsWith("password") ? ({ type: "password" } as const) : {};
  return (
    <NameInput
      {...kind}
      label={label}
      hint={hint}
      name={holds}
      autocomplete={holds}
      autocapitalize={isVerbatim ? "none" : undefined}
      spellcheck={false}
      {...bind(value)}
    />
  );
}

export function NewPasswordField({ label, value }: Pick<FieldProps, "label" | "value">) {
  return <Field label={label} value={value} holds="new-password" hint={text.passwordHint} />;
}

export function ListingFields({ name, listed }: { name: Signal<string>; listed: Signal<boolean> }) {
  return (
    <>
      <Field label={text.shownName} value={name} holds="nickname" />
      <Toggle label={text.listed} hint={text.listedHint} {...bind(listed)} />
    </>
  );
}
