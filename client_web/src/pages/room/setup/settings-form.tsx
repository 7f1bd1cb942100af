import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { RoomSettings } from "../../../generated/protocol";
import { MAX_ROUNDS, MAX_SERIES } from "../../../generated/rules";
import { rulesText } from "../../../text/house-rules";
import { Form, Segments, Select, Toggle } from "../../../ui/fields";
import { RulesEditor } from "../../../ui/rules/editor";
import { Input, NameInput } from "../parts/inputs";
import { Fold } from "../parts/panel";
import { duration, upTo } from "../text/figures";
import { setupText as text } from "../text/setup";
import { MoneyFields } from "./money-fields";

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

interface SettingsFormProps {
  name: string;
  initial: RoomSettings;
  hasBegun?: boolean;
  onSubmit(name: string, settings: RoomSettings): void;
  /** Stands under the tournament's name. */
  lead?: ComponentChildren;
  /** The button that submits. */
  children: ComponentChildren;
}

export function RoomSettingsForm({ hasBegun, lead, children, ...props }: SettingsFormProps) {
  const [name, setName] = useState(props.name);
  const [settings, setSettings] = useState(props.initial);
  const change = (changes: Partial<RoomSettings>) => setSettings((old) => ({ ...old, ...changes }));
  function bound<K extends keyof RoomSettings>(key: K, label: string) {
    const onChange = (value: RoomSettings[K]) => change({ [key]: value });
    return { label, value: settings[key], onChange };
  }
  function chooseFormat(format: RoomSettings["format"]) {
    // In a hall, the director sees best when everyone is back from the bar.
    change({ format, break_time: format === "cards" ? null : props.initial.break_time });
  }
  const orNone = durationOr(text.none);
  return (
    <Form onSubmit={() => props.onSubmit(name.trim(), settings)}>
      <NameInput label={text.name} placeholder={text.nameExample} value={name} onChange={setName} />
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
        <Select {...bound("series", text.series)} options={upTo(MAX_SERIES)} show={String} />
        <Select {...bound("rounds", text.rounds)} options={upTo(MAX_ROUNDS)} show={String} />
      </div>
      <div>
        <Fold title={text.times}>
          {!hasBegun && (
            <Input
              type="datetime-local"
              label={text.start}
              hint={text.startHint}
              defaultValue={props.initial.start_at ? localTime(props.initial.start_at) : ""}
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
              <Toggle {...bound("rated", text.rated)} />
            </>
          )}
        </Fold>
        {!hasBegun && (
          <Fold title={rulesText.houseRules}>
            <RulesEditor rules={settings.rules} onChange={(rules) => change({ rules })} />
          </Fold>
        )}
        <Fold title={text.money}>
          <MoneyFields settings={settings} change={change} />
        </Fold>
      </div>
      {children}
    </Form>
  );
}
