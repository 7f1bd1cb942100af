import type { ComponentChildren } from "preact";
import { ListingItem, type ListingProps } from "./listing";

export function Box(props: { title: string; look?: string; children: ComponentChildren }) {
  return (
    <section class={`paper stack ${props.look ?? "box"}`}>
      <h2>{props.title}</h2>
      {props.children}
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
        {detail && <small class="own-line">{detail}</small>}
      </dd>
    </div>
  );
}

/** A `ListingBox` as an item of a list, with a title that someone typed, cut to one line. */
export function ListingLink({ title, ...rest }: ListingProps) {
  return <ListingItem title={<bdi class="name">{title}</bdi>} {...rest} />;
}
