import commonText from "#text/common";
import profileText from "#text/profile";
import text from "#text/season";
import type { SeasonPlan, SeasonRoom } from "../generated/protocol";
import { server } from "../net/server";
import { upTo } from "../platform/ranges";
import { day } from "../text/figures";
import { RequestForm, useFields } from "../ui/asking";
import { Segments, Select, Toggle, ticking } from "../ui/fields";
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
  const [fields, bound] = useFields(plan);
  const { method, rooms } = fields.value;
  const ask = () => server.ask({ type: "save_season", season, plan: fields.value });
  const choose = (chosen: string[]) => bound("rooms").onChange(chosen.slice(0, COUNTS.length));
  return (
    <RequestForm ask={ask} onAnswer={onSaved} label={commonText.save}>
      <Field {...bound("name")} label={text.name} holds="off" />
      <Segments
        label={text.method}
        {...bound("method")}
        options={["total", "average", "best"]}
        show={(option) => text.methods[option]}
      />
      {method !== "total" && (
        <Select label={text.counts[method]} {...bound("count")} options={COUNTS} />
      )}
      <fieldset class="choices">
        <legend>{profileText.tournaments}</legend>
        {!offered.length && <p class="hint">{text.noRooms}</p>}
        {offered.map((each) => (
          <Toggle
            key={each.room}
            label={each.name}
            hint={whenEnded(each)}
            {...ticking(rooms, each.room, choose)}
          />
        ))}
      </fieldset>
    </RequestForm>
  );
}
