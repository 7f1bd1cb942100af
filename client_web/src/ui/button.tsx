import type { ComponentProps } from "preact";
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

export interface LinkButtonProps
  extends Pick<ButtonProps, "look" | "icon" | "children" | "title" | "aria-label"> {
  href: string;
  target?: string;
}

export function LinkButton({ look = "", icon, children, ...rest }: LinkButtonProps) {
  return (
    <a class={`button ${look}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}
