import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import commonText from "#text/common";
import profileText from "#text/profile";
import text from "#text/season";
import type { SeasonPlan, SeasonRoom } from "../generated/protocol";
import { server } from "../net/server";
import { upTo } from "../platform/ranges";
import { day } from "../text/figures";
import { RequestForm } from "../ui/asking";
import { Segments, Select, Toggle } from "../ui/fields";
import { Field } from "./fields";

const COUNTS = upTo(60);

export function whenEnded({ at }: SeasonRoom): string {
  return at === null ? text.running : day(at);
}

interface SeasonFormProps {
  season: string;
  plan: SeasonPlan;
  offered: SeasonRoom[];
  onSaved(): void;
}

export function SeasonForm({ season, plan, offered, onSaved }: SeasonFormProps) {
  const name = useSignal(plan.name);
  const [method, setMethod] = useState(plan.method);
  const [count, setCount] = useState(plan.count);
  const [rooms, setRooms] = useState<string[]>(plan.rooms);
  const ask = () =>
    server.ask({ type: "save_season", season, plan: { name: name.value, method, count, rooms } });
  const toggle = (room: string, isIn: boolean) =>
    setRooms(isIn ? [...rooms, room].slice(0, COUNTS.length) : rooms.filter((r) => r !== room));
  return (
    <RequestForm ask={ask} onAnswer={onSaved} label={commonText.save}>
      <Field label={text.name} value={name} holds="off" />
      <Segments
        label={text.method}
        value={method}
        options={["total", "average", "best"]}
        show={(option) => text.methods[option]}
        onChange={setMethod}
      />
      {method !== "total" && (
        <Select label={text.counts[method]} value={count} options={COUNTS} onChange={setCount} />
      )}
      <fieldset class="choices">
        <legend>{profileText.tournaments}</legend>
        {!offered.length && <p class="hint">{text.noRooms}</p>}
        {offered.map((each) => (
          <Toggle
            key={each.room}
            label={each.name}
            hint={whenEnded(each)}
            value={rooms.includes(each.room)}
            onChange={(isIn) => toggle(each.room, isIn)}
          />
        ))}
      </fieldset>
    </RequestForm>
  );
}
