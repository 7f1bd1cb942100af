import { useState } from "preact/hooks";
import commonText from "#text/common";
import directingText from "#text/room/directing";
import text from "#text/room/entry-list";
import refusals from "#text/room/refusals";
import roomText from "#text/room/room";
import type { GroupListing, RegisterLine } from "../../generated/protocol";
import { server } from "../../net/server";
import { useAnswer } from "../../net/use-answer";
import { accepted, notify } from "../../state/notice";
import { detailsInWords } from "../../text/club";
import { dotted } from "../../text/common";
import { isolated, safeName } from "../../text/names";
import { Answer } from "../../ui/asking";
import { Button } from "../../ui/button";
import { Toggle } from "../../ui/fields";
import { Input } from "../../ui/input";

const SEARCH_FROM = 12;

/** A button for each of the director's groups. */
export function Registers({ onChoose }: { onChoose(group: GroupListing): void }) {
  const { answer } = useAnswer({ type: "get_my_groups" });
  return (
    <>
      {(answer?.type === "my_groups" ? answer.groups : []).map((group) => (
        <Button key={group.group} icon="people" onClick={() => onChoose(group)}>
          {text.tickFrom(safeName(group.name))}
        </Button>
      ))}
    </>
  );
}

interface Props {
  group: string;
  onBack(): void;
  onDone(): void;
}

function Ticks({ group, lines, onBack, onDone }: Props & { lines: RegisterLine[] }) {
  const [ticked, setTicked] = useState<number[]>([]);
  const [search, setSearch] = useState("");
  const found = lines.filter(({ name, details }) =>
    `${name} ${detailsInWords(details)}`.toLowerCase().includes(search.trim().toLowerCase()),
  );
  const tick = (more: RegisterLine[]) =>
    setTicked([...new Set([...ticked, ...more.map(({ member }) => member)])]);
  const coming = found.filter(({ is_coming }) => is_coming);
  async function enter() {
    const answer = await server.ask({ type: "enter_members", group, members: ticked });
    const entered = accepted(answer, refusals);
    if (!entered) return;
    onDone();
    notify(entered.added > 0 ? directingText.added(entered.added) : directingText.done);
  }
  return (
    <div class="stack">
      {lines.length === 0 && <p>{text.allEntered}</p>}
      {lines.length > SEARCH_FROM && (
        <Input label={roomText.search} value={search} onChange={setSearch} />
      )}
      <div class="pair">
        {found.length > 1 && <Button onClick={() => tick(found)}>{text.tickAll}</Button>}
        {coming.length > 0 && <Button onClick={() => tick(coming)}>{text.tickComing}</Button>}
      </div>
      <div>
        {found.map((line) => (
          <Toggle
            key={line.member}
            label={isolated(line.name)}
            hint={dotted(detailsInWords(line.details), line.is_entered && text.lacksDetails)}
            value={ticked.includes(line.member)}
            onChange={(isIn) =>
              isIn ? tick([line]) : setTicked(ticked.filter((each) => each !== line.member))
            }
          />
        ))}
      </div>
      <div class="pair pinned">
        <Button onClick={onBack}>{commonText.back}</Button>
        <Button look="primary" disabled={ticked.length === 0} onClick={enter}>
          {text.addTicked(ticked.length)}
        </Button>
      </div>
    </div>
  );
}

export function Register(props: Props) {
  return (
    <Answer to={{ type: "get_register", group: props.group }} wording={refusals}>
      {({ lines }) => <Ticks {...props} lines={lines} />}
    </Answer>
  );
}
