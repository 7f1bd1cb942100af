import type { ComponentChildren } from "preact";
import commonText from "#text/common";
import { hrefOf } from "../state/route";
import { LinkButton } from "./button";
import { Icon, type IconName } from "./icon";

export interface Tab {
  href: string;
  label: string;
  icon?: IconName;
  isCurrent: boolean;
}

interface PageFrameProps {
  /** The classes by which the feature styles its pages. */
  look: string;
  tabs?: Tab[];
  /** Names the tabs for screen readers. */
  label?: string;
  /** Shown above the tabs. It must include the `HomeLink`, which the tabs then leave out. */
  masthead?: ComponentChildren;
  children: ComponentChildren;
}

export function HomeLink() {
  const href = hrefOf({ page: "home" });
  return <LinkButton look="round" icon="home" href={href} aria-label={commonText.home} />;
}

/** A green header with tabs, above the page's content. */
export function PageFrame({ look, tabs, label, masthead, children }: PageFrameProps) {
  return (
    <div class={`page-frame ${look}`}>
      <header class="felt">
        {masthead}
        {tabs && (
          <nav aria-label={label}>
            {!masthead && <HomeLink />}
            {tabs.map(({ href, label, icon, isCurrent }) => (
              <a key={href} class="tab" href={href} aria-current={isCurrent ? "page" : undefined}>
                {icon && <Icon name={icon} />}
                {label}
              </a>
            ))}
          </nav>
        )}
      </header>
      <main class="stack">{children}</main>
    </div>
  );
}
