import text from "#text/account";
import { NameInput, type TextProps } from "../ui/input";

interface FieldProps extends TextProps {
  label: string;
  /** The field's `autocomplete` value, which password managers read. */
  holds: "username" | "nickname" | "current-password" | "new-password" | "off";
  hint?: string;
}

export function Field({ holds, hint, ...rest }: FieldProps) {
  const isPassword = holds.endsWith("password");
  const given = holds === "new-password" ? text.passwordHint : hint;
  return (
    <NameInput
      {...rest}
      {...(isPassword && { type: "password" })}
      hint={isPassword && !isSecureContext ? `${given ?? ""} ${text.notEncrypted}` : given}
      name={holds}
      autocomplete={holds}
      autocapitalize={holds === "username" ? "none" : undefined}
      spellcheck={false}
    />
  );
}
