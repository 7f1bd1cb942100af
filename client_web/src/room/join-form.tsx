import { useState } from "preact/hooks";
import common from "#text/common";
import refusals from "#text/room/refusals";
import text from "#text/room/room";
import type { EntrantLine, EntrantsPage, Join } from "../generated/protocol";
import { type Reason, server } from "../net/server";
import { notifyRefusal } from "../state/notice";
import { changeSettings } from "../state/settings";
import { dotted } from "../text/common";
import { safeName } from "../text/names";
import { explain } from "../text/refusals";
import { Button, Submit } from "../ui/button";
import { Form, NameField, ownName } from "../ui/fields";
import { TeamInput } from "./parts/inputs";
import { shortName } from "./parts/short-name";
import { useRoom } from "./state/context";

const CANDIDATES_SHOWN = 8;

interface Answer {
  move: Join;
  label: string;
  look?: string;
  /** The device owner's name, restored in the settings after a friend has entered with theirs. */
  owner?: string;
}

const answersFor = (listed: EntrantLine[], join: Join): Answer[] => [
  ...listed.map((line) => ({
    move: { ...join, entrant: line.entrant },
    label: text.iAm(dotted(shortName(line), line.team && safeName(line.team))),
    look: "primary",
  })),
  { move: { ...join, namesake: true }, label: text.someoneElse },
];

const whoPlays = (join: Join, owner: string): Answer[] => [
  { move: { ...join, who: "me" }, label: text.renamed(safeName(join.name)) },
  { move: { ...join, who: "another" }, label: text.onMyDevice(safeName(join.name)), owner },
];

/** Asks first if the name resembles a listed entrant's, or this device is known by another name. */
export function JoinForm({ onDone }: { onDone?(): void }) {
  const room = useRoom();
  const [team, setTeam] = useState("");
  const [question, setQuestion] = useState<{ text: string; answers: Answer[] } | null>(null);
  const join: Join = { type: "join", name: ownName(), team: team.trim() || null, who: "ask" };
  async function submit() {
    const query = {
      type: "entrants_query",
      resembling: join.name,
      limit: CANDIDATES_SHOWN,
    } as const;
    const answer = await server.ask({ type: "read_room", query });
    if (answer.type === "error") return notifyRefusal(answer.reason, refusals);
    const lines = room.part.may_join ? (answer.page as EntrantsPage).lines : [];
    if (lines.length === 0) await enter(join);
    else setQuestion({ text: text.areYouListed, answers: answersFor(lines, join) });
  }
  async function enter(move: Join, owner?: string) {
    function onRefusal(reason: Reason) {
      if (reason.type === "known_as") {
        return setQuestion({
          text: explain(reason, refusals),
          answers: whoPlays(move, reason.name),
        });
      }
      setQuestion(null);
      notifyRefusal(reason, refusals);
    }
    if (!(await room.act(move, onRefusal))) return;
    if (owner) changeSettings({ name: owner });
    onDone?.();
  }
  if (question) {
    return (
      <>
        <p role="alert">{question.text}</p>
        {question.answers.map(({ move, label, look, owner }) => (
          <Button
            key={JSON.stringify(move)}
            look={look}
            data-move="join"
            onClick={() => enter(move, owner)}
          >
            {label}
          </Button>
        ))}
        <Button onClick={() => setQuestion(null)}>{common.back}</Button>
      </>
    );
  }
  return (
    <Form onSubmit={submit}>
      <NameField required />
      <TeamInput value={team} onChange={setTeam} />
      <Submit data-move="join">{text.join}</Submit>
    </Form>
  );
}
