import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import text from "#text/group/evenings";
import setupText from "#text/room/setup";
import type { SheetOptions } from "../../generated/protocol";
import { server } from "../../net/server";
import { Fold, Panel } from "../../room/parts/panel";
import { RoomSettingsForm } from "../../room/setup/settings-form";
import { OptionFields } from "../../sheet/option-fields";
import { FEWEST_SEATS, MOST_SEATS } from "../../sheet/seat-fields";
import { OptionsForm } from "../../table-setup/options";
import { dotted } from "../../text/common";
import { lengthInWords } from "../../text/options";
import { stakeInWords } from "../../text/terms";
import { Button, Submit } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Form, Toggle, ticking } from "../../ui/fields";
import { CallLink } from "../../ui/group-links";
import type { IconName } from "../../ui/icon";
import { areSameRules, rulesLabel, USUAL_TERMS } from "../../ui/rules/rule-sets";
import { type Group, useGroup } from "../session";
import { enterEvening, enterWeeklyDeals, type Start, startEvening } from "./enter";
import { titleOf } from "./list";

type Kind = Start["kind"];

const ICONS: Record<Kind, IconName> = { table: "people", sheet: "pen", room: "flag" };
/** Answers for a date that is further away say nothing about who is here now. */
const TONIGHT_MS = 12 * 3600_000;

const fitOneSheet = ({ length }: number[]) => length >= FEWEST_SEATS && length <= MOST_SEATS;

function comingTonight(group: Group): number[] {
  const date = group.view.next_date;
  if (!date || date.at - server.now() > TONIGHT_MS) return [];
  return group.having("member", "guest").filter((each) => group.member(each)?.coming === "yes");
}

/** Who most likely sits at tonight's sheet, in last time's order. */
function likelySeated(group: Group): number[] {
  const present = group.having("member", "guest");
  const last = [...new Set(group.view.last_seated.map((each) => group.afterMerges(each)))];
  const coming = comingTonight(group);
  if (coming.length > 0)
    return [...new Set([...last.filter((each) => coming.includes(each)), ...coming])];
  if (last.length > 0) return last.filter((each) => present.includes(each));
  return fitOneSheet(present) ? present : group.having("member");
}

function Ticks(props: { ticked: number[]; most?: number; onChange(ticked: number[]): void }) {
  const { ticked, most, onChange } = props;
  const group = useGroup();
  return (
    <>
      {group.having("member", "guest").map((member) => {
        const place = ticked.indexOf(member);
        const name = group.nameOf(member);
        return (
          <Toggle
            key={member}
            label={most && place >= 0 ? `${name} (${place + 1})` : name}
            disabled={place < 0 && ticked.length === most}
            {...ticking(ticked, member, onChange)}
          />
        );
      })}
    </>
  );
}

interface FormProps {
  start(start: Start): void;
  isStarting: boolean;
}

function TableForm({ start, isStarting }: FormProps) {
  return (
    <OptionsForm
      initial={useGroup().view.settings.table}
      onSubmit={(table) => start({ kind: "table", table })}
    >
      <Submit disabled={isStarting}>{text.start.table}</Submit>
    </OptionsForm>
  );
}

function SheetForm({ start, isStarting }: FormProps) {
  const group = useGroup();
  const likely = likelySeated(group);
  const [members, setMembers] = useState(likely.length > MOST_SEATS ? [] : likely);
  const [sheet, setSheet] = useState<SheetOptions>(group.view.settings.sheet);
  const isShort = group.having("member", "guest").length < FEWEST_SEATS;
  return (
    <Form onSubmit={() => start({ kind: "sheet", members, sheet })}>
      <fieldset class="choices">
        <legend>{text.whoPlays}</legend>
        <p class="hint">{isShort ? text.tooFew : text.clockwise}</p>
        <Ticks ticked={members} most={MOST_SEATS} onChange={setMembers} />
      </fieldset>
      <Fold title={text.terms}>
        <OptionFields
          seats={Math.max(members.length, FEWEST_SEATS)}
          options={sheet}
          onChange={setSheet}
        />
      </Fold>
      <Submit disabled={isStarting || !fitOneSheet(members)}>{text.start.sheet}</Submit>
    </Form>
  );
}

function RoomForm({ start, isStarting }: FormProps) {
  const group = useGroup();
  const [members, setMembers] = useState(comingTonight(group));
  return (
    <RoomSettingsForm
      terms={{ ...group.view.settings.room, name: group.view.name }}
      mayRate={false}
      onSubmit={({ name, ...room }) => start({ kind: "room", name, room, members })}
    >
      <Fold title={text.entrants(members.length)}>
        <Ticks ticked={members} onChange={setMembers} />
      </Fold>
      <Submit disabled={isStarting}>{text.start.room}</Submit>
    </RoomSettingsForm>
  );
}

const FORMS = { table: TableForm, sheet: SheetForm, room: RoomForm };

interface WayProps {
  kind: Kind;
  /** What one tap starts. Null if there is something to choose first. */
  atOnce: Start | null;
  children: ComponentChildren;
}

function Way({ kind, atOnce, children }: WayProps) {
  const group = useGroup();
  const [isOpen, setOpen] = useState(false);
  const [isStarting, setStarting] = useState(false);
  async function start(what: Start) {
    setStarting(true);
    await startEvening(group, what);
    setStarting(false);
  }
  const Options = FORMS[kind];
  return (
    <div class="with-options" data-start={kind}>
      <Button
        look="way"
        icon={ICONS[kind]}
        disabled={isStarting}
        onClick={() => (atOnce ? start(atOnce) : setOpen(true))}
      >
        <span>
          {text.start[kind]} <small>{children}</small>
        </span>
      </Button>
      <Button
        look="tool"
        icon="settings"
        aria-label={`${text.change}: ${text.kinds[kind]}`}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {text.change}
      </Button>
      {isOpen && (
        <Dialog title={text.start[kind]} look="in-room in-group" onClose={() => setOpen(false)}>
          <Options start={start} isStarting={isStarting} />
        </Dialog>
      )}
    </div>
  );
}

function Ways() {
  const group = useGroup();
  const { table, sheet, room } = group.view.settings;
  const seated = likelySeated(group);
  const isSeated = fitOneSheet(seated);
  const termsOf = ({ rules, stake }: Pick<SheetOptions, "rules" | "stake">) =>
    dotted(!areSameRules(rules, USUAL_TERMS.rules) && rulesLabel(rules), stakeInWords(stake));
  return (
    <>
      <Way kind="table" atOnce={{ kind: "table" }}>
        {dotted(
          text.players(table.seats),
          table.rounds !== null && lengthInWords(table.rounds, table.seats),
          termsOf(table),
        )}
      </Way>
      <Way kind="sheet" atOnce={isSeated ? { kind: "sheet", members: seated } : null}>
        {dotted(isSeated ? seated.map(group.nameOf).join(", ") : text.realCards, termsOf(sheet))}
      </Way>
      <Way kind="room" atOnce={{ kind: "room", members: comingTonight(group) }}>
        {dotted(
          setupText.formats[room.format],
          room.format !== "anytime" && text.series(room.series),
        )}
      </Way>
    </>
  );
}

export function Tonight() {
  const group = useGroup();
  const running = group.view.evenings.filter(({ is_on, is_weekly }) => is_on && !is_weekly);
  const hasWeekly =
    group.view.settings.weekly || group.view.evenings.some((each) => each.is_on && each.is_weekly);
  return (
    <Panel title={text.tonight}>
      {running.map((line) => (
        <Button
          key={line.evening}
          look="way primary"
          icon={ICONS[line.kind]}
          data-evening={line.evening}
          onClick={() => enterEvening(group, line.evening, "play")}
        >
          <span>
            {text.enter[line.kind]} <small>{dotted(text.isOn, titleOf(line))}</small>
          </span>
        </Button>
      ))}
      {running.length > 0 && <h3>{text.another}</h3>}
      <Ways />
      {hasWeekly && (
        <Button look="way" icon="computer" onClick={() => enterWeeklyDeals(group)}>
          <span>
            {text.weekly} <small>{text.weeklyHint}</small>
          </span>
        </Button>
      )}
      <CallLink link={group.view.call_link} />
    </Panel>
  );
}
