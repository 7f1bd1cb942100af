import { useState } from "preact/hooks";
import text from "#text/operator";
import type { OperatorAct, Person, SetSwitch } from "../generated/protocol";
import { dayAndTime } from "../text/figures";
import { Answer } from "../ui/asking";
import { Button } from "../ui/button";
import { Title } from "../ui/title";
import { isPlaceKind, linkTo } from "./links";
import { nameOf } from "./parts";

function labelOf(id: string, people: Person[]): string {
  const person = people.find((each) => each.id === id);
  return `${person ? nameOf(person) : text.unnamed} (${id.slice(0, 6)})`;
}

function Subject({ subject, people }: { subject: string; people: Person[] }) {
  const [kind = "", id = ""] = subject.split(":");
  if (kind === "switch") return <>{text.switches[id as SetSwitch["switch"]].label}</>;
  if (kind !== "person" && !isPlaceKind(kind)) return <>{id.slice(0, 6)}</>;
  return (
    <a href={linkTo(`${kind}/${id}`)}>
      <bdi>{kind === "person" ? labelOf(id, people) : `${text.kinds[kind]} ${id.slice(0, 6)}`}</bdi>
    </a>
  );
}

function Act({ act, people }: { act: OperatorAct; people: Person[] }) {
  return (
    <li>
      <b>{text.acts[act.kind]}</b>
      {act.subject && ": "}
      <Subject subject={act.subject} people={people} />
      <small class="own-line">
        {dayAndTime(act.at)} · <bdi>{labelOf(act.by, people)}</bdi>
      </small>
    </li>
  );
}

export function ActsPage() {
  const [before, setBefore] = useState<number | null>(null);
  return (
    <>
      <Title>{text.log}</Title>
      <Answer to={{ type: "get_operator_acts", before }}>
        {({ acts, people }) => {
          const oldest = acts.at(-1)?.number ?? 1;
          return (
            <>
              <ol class="paper box acts ruled">
                {acts.map((act) => (
                  <Act key={act.number} act={act} people={people} />
                ))}
              </ol>
              <div class="wrapping">
                {before !== null && <Button onClick={() => setBefore(null)}>{text.newest}</Button>}
                {oldest > 1 && <Button onClick={() => setBefore(oldest)}>{text.older}</Button>}
              </div>
            </>
          );
        }}
      </Answer>
    </>
  );
}
