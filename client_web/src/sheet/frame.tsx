import type { ComponentChildren } from "preact";
import commonText from "#text/common";
import text from "#text/tools";
import { hrefOf, TOOLS, type Tool } from "../state/route";
import { useOfferedFocus, useTitle } from "../ui/hooks";
import { Icon } from "../ui/icon";

interface Props {
  tool: Tool;
  /** Stand beside the heading. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** What the pages for real cards have in common. */
export function ToolFrame({ tool, actions, children }: Props) {
  useTitle(text[tool]);
  return (
    <div class={`tool-page tool-${tool}`}>
      <nav class="felt screen-only" aria-label={text.title}>
        <a href={hrefOf({ page: "home" })} aria-label={commonText.home}>
          <Icon name="home" />
        </a>
        {TOOLS.map((page) => (
          <a key={page} href={hrefOf({ page })} aria-current={page === tool ? "page" : undefined}>
            {text[page]}
          </a>
        ))}
      </nav>
      <main class="stack">
        <header>
          <h1 ref={useOfferedFocus<HTMLHeadingElement>()} tabIndex={-1}>
            {text[tool]}
          </h1>
          <div class="screen-only">{actions}</div>
        </header>
        {children}
      </main>
    </div>
  );
}
