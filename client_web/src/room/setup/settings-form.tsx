import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import rulesText from "#text/house-rules";
import text from "#text/room/setup";
import type { RoomSettings, RoomView } from "../../generated/protocol";
import { MAX_ROUNDS, MAX_SERIES } from "../../generated/rules";
import { server } from "../../net/server";
import { upTo } from "../../platform/ranges";
import { Form, Segments, Select, Toggle } from "../../ui/fields";
import { Input, NameInput } from "../../ui/input";
import { RulesEditor } from "../../ui/rules/editor";
import { duration } from "../figures";
import { Fold } from "../parts/panel";
import { FeeFields, PrizeFields } from "./money-fields";

const TIME_LIMITS = [null, 1800, 2700, 3600, 5400, 7200, 9000, 10_800];
const CLOCKS = [10, 15, 20, 30, 45, 60, 120];
const WAITS = [0, 10, 30, 60, 120, 300, 600];
const BREAKS = [null, 10, 60, 120, 300, 600, 900, 1800, 3600];

/** As a `datetime-local` field wants it. */
function localTime(at: number): string {
  return new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

function durationOr(otherwise: string) {
  return (seconds: number | null) => (seconds ? duration(seconds) : otherwise);
}

export type NamedSettings = RoomSettings & { name: string };

interface SettingsFormProps {
  /** The current settings. Another director's changes show in every field not touched here. */
  terms: NamedSettings;
  /** The room, once there is one. */
  view?: RoomView;
  /** Whether the operator has approved the organiser. */
  mayRate: boolean;
  onSubmit(terms: NamedSettings, touched: (keyof NamedSettings)[], reprice: boolean): void;
  /** Stands under the tournament's name. */
  lead?: ComponentChildren;
  /** The button that submits. */
  children: ComponentChildren;
}

export function RoomSettingsForm({
  terms,
  view,
  mayRate,
  lead,
  children,
  onSubmit,
}: SettingsFormProps) {
  const [changes, setChanges] = useState<Partial<NamedSettings>>({});
  const settings = { ...terms, ...changes };
  const change = (more: Partial<NamedSettings>) => setChanges((old) => ({ ...old, ...more }));
  const begun = view?.series ?? 0;
  const hasBegun = begun > 0;
  const isOver = view?.phase === "finished";
  const hasMoney = terms.entry_fee > 0 || terms.lost_game_fees.length > 0 || Boolean(terms.pot);
  const showsMoney = hasMoney || server.switches.value.stakes;
  const [reprice, setReprice] = useState(false);
  const mayReprice = hasBegun && ("entry_fee" in changes || "lost_game_fees" in changes);
  function bound<K extends keyof NamedSettings>(key: K, label: string) {
    const onChange = (value: NamedSettings[K]) => change({ [key]: value });
    return { label, value: settings[key], onChange };
  }
  function chooseFormat(format: RoomSettings["format"]) {
    // With real cards the director ends each break, so there is no timer.
    change({ format, break_time: format === "cards" ? null : terms.break_time });
  }
  const orNone = durationOr(text.none);
  function submit() {
    const touched = Object.keys(changes) as (keyof NamedSettings)[];
    onSubmit({ ...settings, name: settings.name.trim() }, touched, reprice || isOver);
  }
  const nameInput = <NameInput {...bound("name", text.name)} placeholder={text.nameExample} />;
  if (isOver) {
    return (
      <Form onSubmit={submit}>
        {nameInput}
        {showsMoney && (
          <>
            {" "}
            <p class="hint">{text.correctsMoney}</p>
            <FeeFields settings={settings} change={change} />
            <PrizeFields settings={settings} change={change} />
          </>
        )}
        {children}
      </Form>
    );
  }
  return (
    <Form onSubmit={submit}>
      {nameInput}
      {lead}
      {!hasBegun && (
        <Segments
          {...bound("format", text.format)}
          options={["classic", "cards", "duplicate"]}
          show={(format) => text.formats[format]}
          onChange={chooseFormat}
        />
      )}
      <p class="hint">{hasBegun ? text.fixed : text.formatHints[settings.format]}</p>
      <div class="halves">
        <Select
          {...bound("series", text.series)}
          options={upTo(MAX_SERIES).filter((series) => series >= begun)}
          show={String}
        />
        <Select {...bound("rounds", text.rounds)} options={upTo(MAX_ROUNDS)} show={String} />
      </div>
      <div>
        <Fold title={text.times}>
          {!hasBegun && (
            <Input
              type="datetime-local"
              label={text.start}
              hint={text.startHint}
              min={"start_at" in changes ? localTime(server.now()) : undefined}
              defaultValue={terms.start_at ? localTime(terms.start_at) : ""}
              onChange={(time) => change({ start_at: new Date(time).getTime() || null })}
            />
          )}
          <Select {...bound("time_limit", text.timeLimit)} options={TIME_LIMITS} show={orNone} />
          <Select
            {...bound("break_time", text.breakTime)}
            options={BREAKS}
            show={(seconds) => (seconds === null ? text.byDirector : orNone(seconds))}
          />
          {settings.format !== "cards" && (
            <>
              <Select {...bound("clock", text.clock)} options={CLOCKS} show={duration} />
              <Select {...bound("time_bank", text.timeBank)} options={WAITS} show={orNone} />
              <Select {...bound("grace", text.grace)} options={WAITS} show={orNone} />
            </>
          )}
        </Fold>
        <Fold title={text.field}>
          <Segments
            {...bound("seating", text.seating)}
            options={["standing", "lot"]}
            show={(seating) => text.seatings[seating]}
          />
          <Toggle {...bound("check_in", text.checkIn)} hint={text.checkInHint} />
          {!hasBegun && (
            <>
              <Segments
                {...bound("team_size", text.teams)}
                options={[null, 2, 4]}
                show={text.teamSize}
              />
              <Toggle
                {...bound("rated", text.rated)}
                hint={text.needsApproval}
                disabled={!mayRate && !terms.rated}
              />
            </>
          )}
        </Fold>
        {!hasBegun && (
          <Fold title={rulesText.houseRules}>
            <RulesEditor rules={settings.rules} onChange={(rules) => change({ rules })} />
          </Fold>
        )}
        {showsMoney && (
          <Fold title={text.money}>
            <FeeFields settings={settings} change={change} />
            {mayReprice && <Toggle label={text.reprice} value={reprice} onChange={setReprice} />}
            <PrizeFields settings={settings} change={change} />
          </Fold>
        )}
      </div>
      {children}
    </Form>
  );
}
