import text from "#text/group/evenings";
import figuresText from "#text/group/figures";
import listText from "#text/list";
import type { GroupEvening } from "../../generated/protocol";
import { Panel } from "../../room/parts/panel";
import { dotted } from "../../text/common";
import { figure, money } from "../../text/figures";
import { Button } from "../../ui/button";
import { Select } from "../../ui/fields";
import { dayInWords } from "../days";
import { MoneyTermsFields, moneyTermsInWords } from "../money/terms-fields";
import {
  DayInput,
  GroupAnswer,
  GroupOpener,
  MemberLink,
  MoveButton,
  MoveForm,
  useChanges,
} from "../parts";
import { useGroup } from "../session";
import { enterEvening } from "./enter";
import { titleOf } from "./list";

function Results({ results, evening: { kind, is_on }, money: { winnings } }: GroupEvening) {
  const whyNone = kind === "room" && is_on ? text.resultsAtEnd : text.noResults;
  if (results.length === 0) return <p>{whyNone}</p>;
  // Where the kitty gets the winnings, the winners get nothing.
  const counts = (cents: number) => (winnings === "kitty" ? cents < 0 : cents !== 0);
  return (
    <table class="figures-table">
      <thead>
        <tr>
          <th>{listText.rank}</th>
          <th class="who">{figuresText.name}</th>
          <th>{figuresText.points}</th>
        </tr>
      </thead>
      <tbody>
        {results.map(({ player, member, rank, total, won, lost, cents, settled, fees }) => (
          <tr key={player}>
            <td>{rank ?? "–"}</td>
            <th scope="row" class="who">
              {member === null ? text.unknown : <MemberLink member={member} />}
              <small>{figuresText.games(won, lost)}</small>
              <small>
                {dotted(
                  counts(cents) && money(cents, "exceptZero"),
                  counts(settled) && text.settled(money(Math.abs(settled))),
                  fees > 0 && text.fees(money(fees)),
                )}
              </small>
            </th>
            <td>
              <b>{figure(total)}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function EveningForm({ shown, onDone }: { shown: GroupEvening; onDone(): void }) {
  const { evening, day } = shown.evening;
  const group = useGroup();
  const [changes, bound] = useChanges({ day, money: shown.money });
  return (
    <>
      <MoveForm move={{ type: "edit_evening", evening, ...changes }} onDone={onDone}>
        <DayInput {...bound("day")} />
        <MoneyTermsFields {...bound("money")} />
      </MoveForm>
      <MoveButton
        move={{ type: "remove_evening", evening }}
        label={text.remove}
        warning={text.removeHint}
        look="quiet"
        onDone={() => location.replace(group.href("evenings"))}
      />
    </>
  );
}

function Assigning({ evening: { evening }, results }: GroupEvening) {
  const group = useGroup();
  const { people } = group;
  return (
    <>
      <p class="hint">{text.assignHint}</p>
      {results.map(({ player, member, total }) => (
        <Select
          key={player}
          label={text.whoGot(figure(total))}
          value={member}
          options={people}
          show={(each) => (each === null ? text.unknown : group.nameOf(each))}
          onChange={(to) =>
            to !== null && group.act({ type: "assign_player", evening, player, member: to })
          }
        />
      ))}
    </>
  );
}

export function EveningPage({ number }: { number: number }) {
  const group = useGroup();
  return (
    <GroupAnswer to={{ type: "get_group_evening", group: group.id, evening: number }}>
      {(shown) => {
        const line = shown.evening;
        const hasMoney = shown.results.some(({ cents, fees }) => cents || fees);
        return (
          <Panel title={dayInWords(line.day)} look="list-board">
            <p>
              {dotted(titleOf(line), line.is_on && text.isOn, line.corrected && listText.corrected)}
            </p>
            <Results {...shown} />
            {hasMoney && <p class="hint">{moneyTermsInWords(shown.money)}</p>}
            {line.is_gone ? (
              <p class="hint">{text.isGone}</p>
            ) : (
              <Button
                look="primary screen-only"
                icon="list"
                onClick={() => enterEvening(group, number, "read")}
              >
                {text.read[line.kind]}
              </Button>
            )}
            {group.view.is_keeper && (
              <div class="actions screen-only">
                <GroupOpener label={text.edit}>
                  {(close) => <EveningForm shown={shown} onDone={close} />}
                </GroupOpener>
                {shown.results.length > 0 && (
                  <GroupOpener label={text.assign}>{() => <Assigning {...shown} />}</GroupOpener>
                )}
              </div>
            )}
          </Panel>
        );
      }}
    </GroupAnswer>
  );
}
