export function ListingLink(props: { href: string; title: string; detail: string; end?: string }) {
  return (
    <li>
      <a class="listing" href={props.href}>
        <span>
          <bdi class="name">{props.title}</bdi>
          <small>{props.detail}</small>
        </span>
        <span class="listing-action">{props.end}</span>
      </a>
    </li>
  );
}
