import { useState } from "preact/hooks";
import type { EntrantLine } from "../../../generated/protocol";
import { commonText } from "../../../text/common";
import { Button } from "../../../ui/button";
import { Form } from "../../../ui/fields";
import { Act } from "../parts/actions";
import { Input, NameInput, ReasonInput, TeamInput } from "../parts/inputs";
import { Search } from "../parts/paging";
import { usePage, useRoom } from "../state/context";
import { directingText as text } from "../text/directing";
import { roomText, shortName } from "../text/room";

const CANDIDATES_SHOWN = 8;

interface Measure {
  line: EntrantLine;
  onDone(): void;
}

export function Renaming({ line, onDone }: Measure) {
  const room = useRoom();
  const [name, setName] = useState(line.name);
  const [team, setTeam] = useState(line.team ?? "");
  async function save() {
    const { entrant } = line;
    if (await room.act({ type: "edit_entrant", entrant, name, team: team.trim() || null }))
      onDone();
  }
  return (
    <Form onSubmit={save}>
      <NameInput label={roomText.name} value={name} onChange={setName} />
      <TeamInput value={team} onChange={setTeam} />
      <Button type="submit">{commonText.save}</Button>
    </Form>
  );
}

export function Penalty({ line: { entrant }, onDone }: Measure) {
  const room = useRoom();
  const [points, setPoints] = useState("");
  const [reason, setReason] = useState("");
  async function penalise() {
    if (await room.act({ type: "penalise", entrant, points: Number(points), reason })) onDone();
  }
  return (
    <Form onSubmit={penalise}>
      <Input
        type="number"
        required
        min={-10_000}
        max={10_000}
        label={text.penaltyPoints}
        hint={text.penaltyHint}
        onChange={setPoints}
      />
      <ReasonInput value={reason} onChange={setReason} />
      <Button type="submit">{text.penalise}</Button>
    </Form>
  );
}

/** Offers the latecomers, among whom a newly added substitute is, or whomever a search finds. */
export function Replacement({ line: { entrant }, onDone }: Measure) {
  const [search, setSearch] = useState("");
  const status = search ? null : "late";
  const page = usePage({ type: "entrants_query", search, status, limit: CANDIDATES_SHOWN });
  const unseated = page?.lines.filter(({ table }) => table === null) ?? [];
  return (
    <>
      <p class="hint">{text.replaceHint}</p>
      {unseated.map((other) => (
        <Act
          key={other.entrant}
          move={{ type: "replace_entrant", entrant, by: other.entrant }}
          label={text.replaceBy(shortName(other))}
          onDone={onDone}
        />
      ))}
      <Search onSearch={setSearch} />
      {search && unseated.length === 0 && <p class="hint">{roomText.nothingFound}</p>}
    </>
  );
}

export function Removal({ line, onDone }: Measure) {
  const [reason, setReason] = useState("");
  return (
    <>
      <ReasonInput value={reason} onChange={setReason} />
      <Act
        move={{ type: "remove_entrant", entrant: line.entrant, reason }}
        label={text.remove}
        warning={text.removeDetail(shortName(line))}
        look="caution"
        onDone={onDone}
      />
    </>
  );
}
