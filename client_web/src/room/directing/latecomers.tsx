import text from "#text/room/directing";
import roomText from "#text/room/room";
import type { EntrantLine } from "../../generated/protocol";
import { dotted } from "../../text/common";
import { Act } from "../parts/actions";
import { Name } from "../parts/name";
import { Panel } from "../parts/panel";
import { usePage, useRoom } from "../state/context";

/** Letting someone in, now or for the next series, and taking them off a table again. */
export function Admission({ line }: { line: EntrantLine }) {
  const { phase, series, settings } = useRoom().view;
  const { entrant, status } = line;
  const later = { type: "admit", entrant, next_series: true } as const;
  if (line.may_stand_down) return <Act move={later} label={text.standDown} look="small" />;
  const mayJoinTable = phase === "playing" && settings.format !== "duplicate";
  if (phase === "finished" || status === "present") return null;
  if (phase === "entry" && status !== "removed") return null;
  const label = phase === "entry" ? text.enterAgain : text.admit;
  return (
    <>
      <Act move={{ type: "admit", entrant }} label={label} look="small" />
      {mayJoinTable && line.table === null && series < settings.series && (
        <Act move={later} label={text.admitLater} look="small" data-move="admit_later" />
      )}
    </>
  );
}

export function Latecomers() {
  const isDuplicate = useRoom().view.settings.format === "duplicate";
  const page = usePage({ type: "entrants_query", waiting: true, search: "", limit: 50 });
  return (
    <Panel title={text.latecomers} look="latecomers">
      <p class="hint">{isDuplicate ? text.admitHintInDuplicate : text.admitHint}</p>
      <ul class="lines">
        {page?.lines.map((line) => (
          <li key={line.entrant}>
            <div>
              <Name of={line} />
              <small>
                {dotted(
                  line.awaits === "round" && line.table !== null && roomText.table(line.table),
                  line.awaits && text.awaits[line.awaits],
                )}
              </small>
            </div>
            <span class="ticks wrapping">
              <Admission line={line} />
            </span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
