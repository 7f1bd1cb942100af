import type { ComponentChildren } from "preact";
import text from "#text/tools";
import { hrefOf, TOOLS, type Tool } from "../state/route";
import { PageFrame } from "./frame";
import { Title } from "./title";

interface Props {
  tool: Tool;
  /** Shown beside the heading. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** What the pages for real cards have in common. */
export function ToolFrame({ tool, actions, children }: Props) {
  const tabs = TOOLS.map((page) => ({
    href: hrefOf({ page }),
    label: text[page],
    isCurrent: page === tool,
  }));
  return (
    <PageFrame look="tool-page" tabs={tabs} label={text.title}>
      <header class="beside">
        <Title>{text[tool]}</Title>
        <div class="screen-only">{actions}</div>
      </header>
      {children}
    </PageFrame>
  );
}
