import { Icon } from "../ui/icon";
import { moderationText as text } from "./text";

export function OperatorBadge() {
  return (
    <span class="operator-badge">
      <Icon name="shield" />
      {text.operator}
    </span>
  );
}
