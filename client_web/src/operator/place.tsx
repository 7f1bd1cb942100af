import { useState } from "preact/hooks";
import text from "#text/operator";
import sanctionsText from "#text/sanctions";
import { Field } from "../account/fields";
import type { Place, PlaceShown } from "../generated/protocol";
import { server } from "../net/server";
import { urlIn } from "../room/state/paths";
import { notify, perform } from "../state/notice";
import { dotted } from "../text/common";
import { explain } from "../text/refusals";
import { Answer, RequestForm } from "../ui/asking";
import { ConfirmedButton } from "../ui/button";
import { Select } from "../ui/fields";
import { Opener } from "../ui/opener";
import { Title } from "../ui/title";
import { linkTo } from "./links";
import { LinkDialog, People } from "./parts";

function RestoreDirector({ room }: { room: string }) {
  const [key, setKey] = useState<string | null>(null);
  const restore = () => perform({ type: "restore_director", room }, (answer) => setKey(answer.key));
  const words = { label: text.restore, hint: text.restoreHint };
  return (
    <>
      <ConfirmedButton {...words} onYes={restore} />
      {key && (
        <LinkDialog url={urlIn(room, "direct", key)} {...words} onClose={() => setKey(null)} />
      )}
    </>
  );
}

interface RenameProps {
  kind: "room" | "season" | "group";
  shown: PlaceShown;
  onDone(): void;
}

function RenameForm({ kind, shown, onDone }: RenameProps) {
  const [team, setTeam] = useState<string | null>(null);
  const [name, setName] = useState("");
  const { teams = [] } = shown;
  const ask = () => server.ask({ type: "rename_place", kind, place: shown.place.id, name, team });
  return (
    <RequestForm ask={ask} onAnswer={onDone} label={sanctionsText.rename}>
      {teams.length > 0 && (
        <Select
          label={text.renameWhat}
          value={team}
          options={[null, ...teams]}
          show={(each) => each ?? `${text.kinds[kind]}: ${shown.place.name}`}
          onChange={setTeam}
        />
      )}
      <Field label={sanctionsText.newName} value={name} onChange={setName} holds="off" />
    </RequestForm>
  );
}

function Actions({ shown, askAgain }: { shown: PlaceShown; askAgain(): void }) {
  const { kind, id: place } = shown.place;
  const isAlive = shown.state === "open" || shown.state === "finished";
  const close = (kind: "table" | "room") => perform({ type: "close_place", kind, place }, askAgain);
  function deleted() {
    notify(text.deleted);
    location.replace(linkTo(""));
  }
  const remove = () => perform({ type: "delete_place", kind, place }, deleted);
  if (shown.room) return <a href={linkTo(`room/${shown.room}`)}>{text.partOfRoom}</a>;
  return (
    <div class="wrapping">
      {isAlive && kind === "room" && <RestoreDirector room={place} />}
      {shown.state !== "broken" && (kind === "room" || kind === "season" || kind === "group") && (
        <Opener label={sanctionsText.rename} onDone={askAgain}>
          {(_, done) => <RenameForm kind={kind} shown={shown} onDone={done} />}
        </Opener>
      )}
      {isAlive && (kind === "table" || kind === "room") && (
        <ConfirmedButton label={text.close} hint={text.closeHint} onYes={() => close(kind)} />
      )}
      <ConfirmedButton
        label={text.delete}
        hint={text.deleteHints[kind]}
        look="caution"
        onYes={remove}
      />
    </div>
  );
}

export function PlacePage({ kind, id }: Pick<Place, "kind" | "id">) {
  // The log also links to deleted places of any kind, so the refusal must not say "table".
  const wording = { no_such_table: explain({ type: "no_such_subject" }) };
  return (
    <Answer to={{ type: "get_place", kind, place: id }} wording={wording}>
      {(shown, askAgain) => (
        <>
          <Title>{shown.place.name || text.unnamed}</Title>
          <p class="hint">{dotted(text.kinds[kind], id.slice(0, 6), text.states[shown.state])}</p>
          <div class="paper box">
            <Actions shown={shown} askAgain={askAgain} />
          </div>
          <People title={kind === "room" ? text.directors : text.people} people={shown.people} />
        </>
      )}
    </Answer>
  );
}
