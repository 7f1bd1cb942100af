import type { ComponentChildren } from "preact";

export interface ListingProps {
  href: string;
  title: ComponentChildren;
  detail?: string;
  /** Shown on the right: what a tap does, or a figure. */
  end?: string;
}

/** A link that looks like a box. */
export function ListingBox({ href, title, detail, end }: ListingProps) {
  return (
    <a class="listing" href={href}>
      <span>
        {typeof title === "string" ? <b>{title}</b> : title}
        {detail && <small class="own-line">{detail}</small>}
      </span>
      {end && <span class="listing-action">{end}</span>}
    </a>
  );
}

export function ListingItem(props: ListingProps) {
  return (
    <li>
      <ListingBox {...props} />
    </li>
  );
}
