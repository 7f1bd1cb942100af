import type { ComponentChild } from "preact";

export function Definitions({ terms, look }: { terms: ComponentChild[][]; look?: string }) {
  return (
    <dl class={look}>
      {terms.map(([term, meaning], index) => (
        <div key={index}>
          <dt>{term}</dt>
          <dd>{meaning ?? "–"}</dd>
        </div>
      ))}
    </dl>
  );
}
