import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import rulesText from "#text/house-rules";
import practiceText from "#text/practice";
import anytimeText from "#text/room/anytime";
import text from "#text/room/setup";
import type { RoomSettings, RoomView } from "../../generated/protocol";
import { MAX_DEALS, MAX_ROUNDS, MAX_SERIES } from "../../generated/rules";
import { server } from "../../net/server";
import { upTo } from "../../platform/ranges";
import { localTime } from "../../text/figures";
import { binding, Form, Segments, Select, Toggle } from "../../ui/fields";
import { Input, NameInput } from "../../ui/input";
import { RulesEditor } from "../../ui/rules/editor";
import { duration } from "../figures";
import { Fold } from "../parts/panel";
import { labelOf } from "./labels";
import { FeeFields, PrizeFields } from "./money-fields";

const FORMATS = ["classic", "cards", "duplicate", "anytime"] as const;
const DEALS = upTo(MAX_DEALS / 3).map((rounds) => 3 * rounds);
const NOT_IN_ANYTIME: Partial<RoomSettings> = {
  team_size: null,
  rated: false,
  entry_fee: 0,
  lost_game_fees: [],
  prize_shares: [],
  pot: null,
};
const TIME_LIMITS = [null, 1800, 2700, 3600, 5400, 7200, 9000, 10_800];
const CLOCKS = [10, 15, 20, 30, 45, 60, 120];
const WAITS = [0, 10, 30, 60, 120, 300, 600];
const BREAKS = [null, 10, 60, 120, 300, 600, 900, 1800, 3600];

export type NamedSettings = RoomSettings & { name: string };

interface SettingsFormProps {
  /** The current settings. Another director's changes show in every field not touched here. */
  terms: NamedSettings;
  /** The room, once there is one. */
  view?: RoomView;
  /** Whether the operator has approved the organiser. */
  mayRate: boolean;
  onSubmit(terms: NamedSettings, touched: (keyof NamedSettings)[], reprice: boolean): void;
  /** Shown below the field for the tournament's name. */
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
  const isAnytime = settings.format === "anytime";
  const showsMoney = !isAnytime && (hasMoney || server.switches.value.stakes);
  // An existing room cannot change to or from the format "anytime".
  const formats = FORMATS.filter((format) => !view || (format === "anytime") === isAnytime);
  const [reprice, setReprice] = useState(false);
  const mayReprice = hasBegun && ("entry_fee" in changes || "lost_game_fees" in changes);
  const field = binding(settings, change);
  const bound = <K extends keyof NamedSettings>(key: K) => ({ label: labelOf(key), ...field(key) });
  function dateInput(key: "start_at" | "closes_at", hint?: string) {
    const at = terms[key];
    return (
      <Input
        type="datetime-local"
        label={labelOf(key)}
        hint={key === "closes_at" && view ? undefined : hint}
        required={isAnytime && view !== undefined}
        min={key in changes ? localTime(server.now()) : undefined}
        max="2899-12-31T23:59"
        defaultValue={at ? localTime(at) : ""}
        onChange={(time) => change({ [key]: new Date(time).getTime() || null })}
      />
    );
  }
  function chooseFormat(format: RoomSettings["format"]) {
    // Clear the dates, or one typed for another format would be sent without being shown.
    if (isAnytime !== (format === "anytime")) change({ start_at: null, closes_at: null });
    // With real cards the director ends each break, so there is no timer.
    change({ format, break_time: format === "cards" ? null : terms.break_time });
  }
  const orNone = (seconds: number | null) => (seconds ? duration(seconds) : text.none);
  function submit() {
    const touched = Object.keys(changes) as (keyof NamedSettings)[];
    const unshown = isAnytime ? NOT_IN_ANYTIME : {};
    onSubmit({ ...settings, ...unshown, name: settings.name.trim() }, touched, reprice || isOver);
  }
  const nameInput = <NameInput {...bound("name")} placeholder={text.nameExample} />;
  const moneyFields = (
    <>
      <FeeFields settings={settings} change={change} />
      {mayReprice && !isOver && (
        <Toggle label={text.reprice} value={reprice} onChange={setReprice} />
      )}
      <PrizeFields settings={settings} change={change} />
    </>
  );
  if (isOver) {
    return (
      <Form onSubmit={submit}>
        {nameInput}
        {showsMoney && <p class="hint">{text.correctsMoney}</p>}
        {showsMoney && moneyFields}
        {children}
      </Form>
    );
  }
  return (
    <Form onSubmit={submit}>
      {nameInput}
      {lead}
      {!hasBegun && formats.length > 1 && (
        <Segments
          {...bound("format")}
          look="formats"
          options={formats}
          show={(format) => text.formats[format]}
          onChange={chooseFormat}
        />
      )}
      <p class="hint">{hasBegun && !isAnytime ? text.fixed : text.formatHints[settings.format]}</p>
      {isAnytime && !hasBegun && (
        <div class="halves">
          <Select {...bound("deals")} options={DEALS} />
          <Select
            {...bound("opponents")}
            options={server.hasExpert.value ? ["beginner", "club", "expert"] : ["beginner"]}
            show={(level) => practiceText.levels[level]}
          />
        </div>
      )}
      {isAnytime && dateInput("closes_at", anytimeText.closesHint)}
      {isAnytime && view?.phase === "entry" && dateInput("start_at")}
      {!isAnytime && (
        <div class="halves">
          <Select
            {...bound("series")}
            options={upTo(MAX_SERIES).filter((series) => series >= begun)}
          />
          <Select {...bound("rounds")} options={upTo(MAX_ROUNDS)} />
        </div>
      )}
      {(terms.public || server.switches.value.public_tables) && (
        <Toggle {...bound("public")} hint={text.isPublicHint} />
      )}
      <div>
        {!isAnytime && (
          <>
            <Fold title={text.times}>
              {!hasBegun && dateInput("start_at", text.startHint)}
              <Select {...bound("time_limit")} options={TIME_LIMITS} show={orNone} />
              <Select
                {...bound("break_time")}
                options={BREAKS}
                show={(seconds) => (seconds === null ? text.byDirector : orNone(seconds))}
              />
              {settings.format !== "cards" && (
                <>
                  <Select {...bound("clock")} options={CLOCKS} show={duration} />
                  <Select {...bound("time_bank")} options={WAITS} show={orNone} />
                  <Select {...bound("grace")} options={WAITS} show={orNone} />
                </>
              )}
            </Fold>
            <Fold title={text.field}>
              <Segments
                {...bound("seating")}
                options={["standing", "lot"]}
                show={(seating) => text.seatings[seating]}
              />
              <Toggle {...bound("check_in")} hint={text.checkInHint} />
              {!hasBegun && (
                <>
                  <Segments {...bound("team_size")} options={[null, 2, 4]} show={text.teamSize} />
                  <Toggle
                    {...bound("rated")}
                    hint={text.needsApproval}
                    disabled={!mayRate && !terms.rated}
                  />
                </>
              )}
            </Fold>
          </>
        )}
        {!hasBegun && (
          <Fold title={rulesText.houseRules}>
            <RulesEditor rules={settings.rules} onChange={(rules) => change({ rules })} />
          </Fold>
        )}
        {showsMoney && <Fold title={text.money}>{moneyFields}</Fold>}
      </div>
      {children}
    </Form>
  );
}
