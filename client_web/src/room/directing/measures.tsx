import { useState } from "preact/hooks";
import commonText from "#text/common";
import text from "#text/room/directing";
import roomText from "#text/room/room";
import type { EntrantLine } from "../../generated/protocol";
import { Button } from "../../ui/button";
import { Form, Toggle } from "../../ui/fields";
import { Input, NameInput } from "../../ui/input";
import { Act } from "../parts/actions";
import { ReasonInput, TeamInput } from "../parts/inputs";
import { Search } from "../parts/paging";
import { shortName } from "../parts/short-name";
import { usePage, useRoom } from "../state/context";

const CANDIDATES_SHOWN = 8;

interface Measure {
  line: EntrantLine;
  onDone(isLogged?: boolean): void;
}

export function Renaming({ line, onDone }: Measure) {
  const room = useRoom();
  // Null until typed in, so that an untouched field does not undo another director's change.
  const [typedName, setName] = useState<string | null>(null);
  const [typedTeam, setTeam] = useState<string | null>(null);
  const [name, team] = [typedName ?? line.typed_name, typedTeam ?? line.team ?? ""];
  async function save() {
    const only = typedName === null ? "team" : typedTeam === null ? "name" : null;
    const { acts } = room.view;
    const entry = { entrant: line.entrant, name, team: team.trim() || null };
    if (await room.act({ type: "edit_entrant", ...entry, only })) onDone(room.view.acts > acts);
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

/** Offers those who wait for a seat, or the results of a search. */
export function Replacement({ line: { entrant }, onDone }: Measure) {
  const [search, setSearch] = useState("");
  const waiting = !search;
  const page = usePage({ type: "entrants_query", search, waiting, limit: CANDIDATES_SHOWN });
  const unseated =
    page?.lines.filter((other) => other.table === null && other.entrant !== entrant) ?? [];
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
  const [shutOut, setShutOut] = useState(false);
  return (
    <>
      <ReasonInput value={reason} onChange={setReason} />
      <Toggle label={text.shutOut} hint={text.shutOutHint} value={shutOut} onChange={setShutOut} />
      <Act
        move={{ type: "remove_entrant", entrant: line.entrant, reason, shut_out: shutOut }}
        label={text.remove}
        warning={text.removeDetail(shortName(line))}
        look="caution"
        onDone={onDone}
      />
    </>
  );
}

export function MassRemoval({ line, onDone }: Measure) {
  const [sameAddress, setSameAddress] = useState(true);
  const who = { since: line.entrant, same_address: sameAddress };
  const page = usePage({ type: "entrants_query", ...who, limit: CANDIDATES_SHOWN });
  const { count = 0, lines = [] } = page ?? {};
  const names = lines.map(shortName).join(", ") + (count > lines.length ? " …" : "");
  return (
    <>
      <p class="hint">{text.floodHint}</p>
      <Toggle label={text.sameAddress} value={sameAddress} onChange={setSameAddress} />
      <Act
        move={{ type: "clear_entrants", ...who }}
        label={text.clear(count)}
        warning={names}
        look="caution"
        disabled={count === 0 || page?.query.same_address !== sameAddress}
        onDone={onDone}
      />
    </>
  );
}
