import type { ComponentChildren } from "preact";
import { ListingItem, type ListingProps } from "./listing";

export function Box({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="paper box stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** One figure in a `<dl class="figures">`. */
export function Figure({
  label,
  value,
  detail,
}: {
  label: string;
  value: string;
  detail?: string;
}) {
  return (
    <div class="paper box">
      <dt>{label}</dt>
      <dd>
        <strong>{value}</strong>
        {detail && <small>{detail}</small>}
      </dd>
    </div>
  );
}

/** A `ListingBox` as an item of a list, with a title that someone typed, cut to one line. */
export function ListingLink({ title, ...rest }: ListingProps) {
  return <ListingItem title={<bdi class="name">{title}</bdi>} {...rest} />;
}
