import text from "#text/group/figures";
import { Panel } from "../../room/parts/panel";
import { dotted } from "../../text/common";
import { figure } from "../../text/figures";
import { GroupAnswer, MemberLink, YearChoice } from "../parts";
import { useGroup } from "../session";

export function HeadToHead({ member }: { member: number }) {
  const { id, year, view, nameOf } = useGroup();
  if (view.years.length === 0) return null;
  return (
    <Panel title={text.headToHead}>
      <YearChoice />
      <GroupAnswer to={{ type: "get_head_to_head", group: id, member, year }}>
        {({ rivals }) =>
          rivals.length === 0 ? (
            <p>{text.noRivals}</p>
          ) : (
            <>
              <p class="hint">{text.headToHeadHint(nameOf(member))}</p>
              <table class="figures-table">
                <thead>
                  <tr>
                    <th class="who">{text.against}</th>
                    <th>{text.ahead}</th>
                    <th>{text.behind}</th>
                  </tr>
                </thead>
                <tbody>
                  {rivals.map((rival) => (
                    <tr key={rival.member}>
                      <th scope="row" class="who">
                        <MemberLink member={rival.member} />
                        <small>
                          {dotted(
                            text.evenings(rival.evenings),
                            text.pointsAgainst(figure(rival.total), figure(rival.their_total)),
                          )}
                        </small>
                      </th>
                      <td>{rival.ahead}</td>
                      <td>{rival.behind}</td>
                    </tr>
                  ))}
                </tbody>
              </table>
            </>
          )
        }
      </GroupAnswer>
    </Panel>
  );
}
