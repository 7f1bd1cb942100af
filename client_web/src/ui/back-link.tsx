import { LinkButton } from "./button";

export function BackLink({ href, label }: { href: string; label: string }) {
  return <LinkButton look="round" icon="back" href={href} title={label} aria-label={label} />;
}
