import { BackPattern } from "./back";
import { WeavePatterns } from "./courts/cloth";
import { CourtClip } from "./courts/figure";

/** Art that all cards refer to. Render it once, and never inside `display: none`. */
export function CardDefs() {
  return (
    <svg aria-hidden="true" width="0" height="0" display="block">
      <defs>
        <BackPattern />
        <WeavePatterns />
        <CourtClip />
      </defs>
    </svg>
  );
}
