import { Act } from "../parts/actions";
import { Name } from "../parts/name";
import { Panel } from "../parts/panel";
import { usePage } from "../state/context";
import { directingText as text } from "../text/directing";

export function Latecomers() {
  const page = usePage({ type: "entrants_query", status: "late", search: "" });
  return (
    <Panel title={text.latecomers} look="latecomers">
      <p class="hint">{text.admitHint}</p>
      <ul class="lines">
        {page?.lines.map((line) => (
          <li key={line.entrant}>
            <div>
              <Name of={line} />
            </div>
            <Act move={{ type: "admit", entrant: line.entrant }} label={text.admit} look="small" />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
