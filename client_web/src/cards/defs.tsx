import { BackPattern } from "./back";

/** Art that all cards refer to. Render it once, and never inside `display: none`. */
export function CardDefs() {
  return (
    <svg aria-hidden="true" width="0" height="0" display="block">
      <defs>
        <BackPattern />
      </defs>
    </svg>
  );
}
