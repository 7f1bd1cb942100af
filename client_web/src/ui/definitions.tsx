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

/** Names with their figures, side by side. */
export function Chips({ of }: { of: [name: ComponentChild, figure: number][] }) {
  const chips = of.map(([name, figure]) => (
    <li key={figure}>
      {name} <b>{figure}</b>
    </li>
  ));
  return <ul class="chips wrapping">{chips}</ul>;
}
