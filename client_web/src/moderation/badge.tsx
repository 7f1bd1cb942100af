import text from "#text/moderation";
import { Icon } from "../ui/icon";

export function OperatorBadge() {
  return (
    <span class="operator-badge">
      <Icon name="shield" />
      {text.operator}
    </span>
  );
}
