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
import { Toggle, ticking } from "../../ui/fields";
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

/** The spellings that the server's search also matches: "muller" and "mueller" for "Müller". */
function spellings(words: string): string[] {
  const small = words.toLowerCase().replaceAll("ß", "ss").normalize("NFKD");
  return [small, small.replaceAll("\u0308", "e")].map((each) => each.replace(/\p{M}/gu, ""));
}

interface TicksProps extends Props {
  lines: RegisterLine[];
  askAgain(): void;
}

function Ticks({ group, lines, askAgain, onBack, onDone }: TicksProps) {
  const [everTicked, setTicked] = useState<number[]>([]);
  const ticked = everTicked.filter((each) => lines.some(({ member }) => member === each));
  const [isWaiting, setIsWaiting] = useState(false);
  const [search, setSearch] = useState("");
  const wanted = search.split(/[\s,]+/).map(spellings);
  const found = lines.filter(({ name, details }) => {
    const both = spellings(`${name} ${detailsInWords(details)}`).join("\n");
    return wanted.every((word) => word.some((each) => both.includes(each)));
  });
  const tick = (more: RegisterLine[]) =>
    setTicked([...new Set([...ticked, ...more.map(({ member }) => member)])]);
  const coming = found.filter(({ is_coming }) => is_coming);
  async function enter() {
    setIsWaiting(true);
    const answer = await server.ask({ type: "enter_members", group, members: ticked });
    setIsWaiting(false);
    const reason = answer.type === "error" ? answer.reason : null;
    if (reason?.type === "room_refusal" && reason.why === "no_such_entrant") {
      askAgain();
      return notify(text.registerChanged);
    }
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
      {search && found.length === 0 && <p class="hint">{roomText.nothingFound}</p>}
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
            {...ticking(ticked, line.member, setTicked)}
          />
        ))}
      </div>
      <div class="pair pinned">
        <Button onClick={onBack}>{commonText.back}</Button>
        <Button look="primary" disabled={isWaiting || ticked.length === 0} onClick={enter}>
          {text.addTicked(ticked.length)}
        </Button>
      </div>
    </div>
  );
}

export function Register(props: Props) {
  return (
    <Answer to={{ type: "get_register", group: props.group }} wording={refusals}>
      {({ lines }, askAgain) => <Ticks {...props} lines={lines} askAgain={askAgain} />}
    </Answer>
  );
}
