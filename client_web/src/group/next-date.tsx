import { useState } from "preact/hooks";
import text from "#text/group/date";
import type * as P from "../generated/protocol";
import { server } from "../net/server";
import { Panel } from "../room/parts/panel";
import { localTime } from "../text/figures";
import { isolated } from "../text/names";
import { Button, LinkButton } from "../ui/button";
import { Segments, Select } from "../ui/fields";
import { Input } from "../ui/input";
import { dateInWords, repeatInWords, repeatsFor, weekAfter } from "./days";
import { GroupOpener, MoveButton, MoveForm } from "./parts";
import { useGroup } from "./session";

const ANSWERS = ["yes", "maybe", "no"] as const;
const SCOPES = ["once", "always"] as const;

function DateForm({ onDone }: { onDone(): void }) {
  const [date] = useState(useGroup().view.next_date);
  const [time, setTime] = useState(date ? localTime(date.at) : "");
  const isSame = date !== null && time === localTime(date.at);
  const at = isSame ? date.at : new Date(time).getTime() || 0;
  const [place, setPlace] = useState(date?.place ?? "");
  const [chosen, setRepeat] = useState(date?.repeat ?? null);
  const repeats = repeatsFor(at);
  // A new day may not fit the chosen monthly repeat ("nth" or "last" weekday). Use the other.
  const repeat = repeats.includes(chosen) ? chosen : (repeats.at(-1) ?? null);
  const [scope, setScope] = useState<(typeof SCOPES)[number]>(date?.repeat ? "once" : "always");
  const isOnce = scope === "once";
  const move = { type: "set_date", instead_of: date && isOnce ? date.at : null } as const;
  const warning = isOnce ? text.skipHint : date?.repeat ? text.endHint : text.removeHint;
  return (
    <>
      <MoveForm move={{ ...move, at, place, repeat }} onDone={onDone}>
        {date?.repeat && (
          <Segments
            label={text.holdsFor}
            value={scope}
            options={SCOPES}
            show={(each) => text.scopes[each]}
            onChange={setScope}
          />
        )}
        <Input
          type="datetime-local"
          required
          label={text.when}
          hint={isOnce ? text.moveHint : date ? text.changeHint : undefined}
          min={isSame ? undefined : `${localTime(server.now()).slice(0, 10)}T00:00`}
          max="2899-12-31T23:59"
          value={time}
          onChange={setTime}
        />
        {at > 0 && <Button onClick={() => setTime(weekAfter(at))}>{text.weekLater}</Button>}
        {at > 0 && !isOnce && (
          <Select
            label={text.repeats}
            value={repeat}
            options={repeats}
            show={(each) => repeatInWords(each, at)}
            onChange={setRepeat}
          />
        )}
        <Input label={text.where} maxLength={200} value={place} onChange={setPlace} />
      </MoveForm>
      {date && (
        <MoveButton
          move={{ ...move, at: null }}
          label={text.remove}
          warning={warning}
          look="quiet"
          onDone={onDone}
        />
      )}
    </>
  );
}

function Coming({ at, member, label }: { at: number; member: number; label: string }) {
  const group = useGroup();
  return (
    <Segments
      label={label}
      value={group.member(member)?.coming ?? null}
      options={ANSWERS}
      show={(answer) => answer && text.answers[answer]}
      onChange={(coming) => group.act({ type: "say_coming", at, coming, member })}
    />
  );
}

function DateAndAnswers({ date }: { date: P.NextDate }) {
  const group = useGroup();
  const { me, calendar_key } = group.view;
  const people = group.having("member", "guest");
  const usual = date.usual_at ?? date.at;
  return (
    <>
      <p>
        <b>{dateInWords(date.at)}</b>
        <br />
        {isolated(date.place)}
        {date.repeat && (
          <small class="own-line">
            {usual === date.at
              ? repeatInWords(date.repeat, usual)
              : text.insteadOf(dateInWords(usual))}
          </small>
        )}
      </p>
      <Coming at={date.at} member={me} label={text.question} />
      {ANSWERS.map((answer) => {
        const names = people
          .filter((each) => group.member(each)?.coming === answer)
          .map(group.nameOf);
        return (
          names.length > 0 && (
            <p key={answer} data-coming={answer}>
              <b>{`${text.who[answer]} (${names.length}):`}</b> {names.join(", ")}
            </p>
          )
        );
      })}
      <LinkButton
        href={`/api/groups/${group.id}/calendar.ics?key=${encodeURIComponent(calendar_key)}`}
        icon="download"
      >
        {text.calendar}
      </LinkButton>
    </>
  );
}

export function NextDate() {
  const group = useGroup();
  const { next_date: date, is_keeper } = group.view;
  return (
    <Panel title={text.title}>
      {date ? <DateAndAnswers date={date} /> : <p>{text.none}</p>}
      {is_keeper && (
        <div class="actions">
          <GroupOpener label={date ? text.change : text.set}>
            {(close) => <DateForm onDone={close} />}
          </GroupOpener>
          {date && (
            <GroupOpener label={text.forOthers}>
              {() =>
                group
                  .having("member")
                  .map((member) => (
                    <Coming
                      key={member}
                      at={date.at}
                      member={member}
                      label={group.nameOf(member)}
                    />
                  ))
              }
            </GroupOpener>
          )}
        </div>
      )}
    </Panel>
  );
}
