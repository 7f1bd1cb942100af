import text from "#text/group/figures";
import { Panel } from "../../room/parts/panel";
import { figure } from "../../text/figures";
import { dayInWords } from "../days";
import { GroupAnswer } from "../parts";
import { useGroup } from "../session";

export function Records() {
  const group = useGroup();
  return (
    <Panel title={text.records}>
      <GroupAnswer to={{ type: "get_group_records", group: group.id, year: group.year }}>
        {({ records }) => (
          <ul class="lines">
            {records.map(({ kind, value, holders }) => (
              <li key={kind} data-record={kind}>
                <div>
                  {text.recordKinds[kind]}
                  <small>
                    {holders
                      .map(
                        ({ member, day }) =>
                          group.nameOf(member) + (day ? ` (${dayInWords(day)})` : ""),
                      )
                      .join(", ")}
                  </small>
                </div>
                <b>{figure(value)}</b>
              </li>
            ))}
          </ul>
        )}
      </GroupAnswer>
    </Panel>
  );
}
