import type { ComponentProps } from "preact";
import { confirmFirst } from "../state/confirmation";
import { Icon, type IconName } from "./icon";

export interface ButtonProps extends Omit<ComponentProps<"button">, "class" | "role" | "icon"> {
  /** Space-separated looks from `controls.css`, such as "primary wide". */
  look?: string;
  icon?: IconName;
}

export function Button({ look = "", icon, children, ...rest }: ButtonProps) {
  return (
    <button type="button" class={`button ${look}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { icon: IconName; label: string }) {
  return <Button look="round" aria-label={label} title={label} {...rest} />;
}

export type LinkButtonProps = Pick<ButtonProps, "look" | "icon"> &
  Omit<ComponentProps<"a">, "role">;

export function LinkButton({ look = "", icon, children, ...rest }: LinkButtonProps) {
  return (
    <a class={`button ${look}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}

/** A form's main button. */
export function Submit(props: ButtonProps) {
  return <Button type="submit" look="primary" {...props} />;
}

/** A button for what cannot be undone. */
export function ConfirmedButton(props: {
  label: string;
  hint: string;
  look?: string;
  onYes(): void;
}) {
  const { label, hint, look, onYes } = props;
  return (
    <Button look={look} onClick={() => confirmFirst(label, hint, onYes)}>
      {label}
    </Button>
  );
}
