import type { ComponentChildren } from "preact";
import { commonText } from "../../../text/common";

interface Titled {
  title: string;
  children: ComponentChildren;
}

export function Panel({ title, look = "", children }: Titled & { look?: string }) {
  return (
    <section class={`paper board stack ${look}`}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** What few people need, folded away. */
export function Fold({ title, children }: Titled) {
  return (
    <details class="fold">
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

export function Loading() {
  return <p class="hint">{commonText.loading}</p>;
}
