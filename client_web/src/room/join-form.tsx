import { useState } from "preact/hooks";
import refusals from "#text/room/refusals";
import text from "#text/room/room";
import type { EntrantLine, EntrantsPage, Join } from "../generated/protocol";
import { server } from "../net/server";
import { notifyRefusal } from "../state/notice";
import { dotted } from "../text/common";
import { safeName } from "../text/names";
import { Button } from "../ui/button";
import { Form, NameField, ownName } from "../ui/fields";
import { Act } from "./parts/actions";
import { TeamInput } from "./parts/inputs";
import { shortName } from "./parts/short-name";
import { useRoom } from "./state/context";

const CANDIDATES_SHOWN = 8;

/** Asks before it enters someone whom the director may have put on the list already. */
export function JoinForm({ onDone }: { onDone?(): void }) {
  const room = useRoom();
  const [team, setTeam] = useState("");
  const [listed, setListed] = useState<EntrantLine[]>([]);
  const join: Join = { type: "join", name: ownName(), team: team.trim() || null };
  async function submit() {
    const query = {
      type: "entrants_query",
      resembling: join.name,
      limit: CANDIDATES_SHOWN,
    } as const;
    const answer = await server.ask({ type: "read_room", query });
    if (answer.type === "error") return notifyRefusal(answer.reason, refusals);
    const lines = room.part.may_join ? (answer.page as EntrantsPage).lines : [];
    setListed(lines);
    if (lines.length === 0 && (await room.act(join))) onDone?.();
  }
  if (listed.length > 0) {
    return (
      <>
        <p role="alert">{text.areYouListed}</p>
        {listed.map((line) => (
          <Act
            key={line.entrant}
            move={{ ...join, entrant: line.entrant }}
            label={text.iAm(dotted(shortName(line), line.team && safeName(line.team)))}
            look="primary"
            onDone={onDone}
            onRefused={() => setListed([])}
          />
        ))}
        <Act
          move={{ ...join, namesake: true }}
          label={text.someoneElse}
          onDone={onDone}
          onRefused={() => setListed([])}
        />
      </>
    );
  }
  return (
    <Form onSubmit={submit}>
      <NameField required />
      <TeamInput value={team} onChange={setTeam} />
      <Button type="submit" look="primary" data-move="join">
        {text.join}
      </Button>
    </Form>
  );
}
