import { useState } from "preact/hooks";
import text from "#text/operator";
import { Answer } from "../account/asking";
import { Title } from "../account/frame";
import type { Place, PlaceShown } from "../generated/protocol";
import { server } from "../net/server";
import { urlIn } from "../room/state/places";
import { notify } from "../state/notice";
import { Dialog } from "../ui/dialog";
import { SharedLink } from "../ui/link";
import { linkTo } from "./links";
import { AskingButton, People, perform } from "./parts";

function RestoreDirector({ room }: { room: string }) {
  const [key, setKey] = useState<string | null>(null);
  const restore = () =>
    perform(
      () => server.ask({ type: "restore_director", room }),
      (answer) => setKey(answer.key),
    );
  return (
    <>
      <AskingButton label={text.restore} hint={text.restoreHint} onYes={restore} />
      {key && (
        <Dialog title={text.restore} onClose={() => setKey(null)}>
          <SharedLink
            url={urlIn(room, "direct", key)}
            label={text.restore}
            hint={text.restoreHint}
          />
        </Dialog>
      )}
    </>
  );
}

function Actions({ shown, askAgain }: { shown: PlaceShown; askAgain(): void }) {
  const { kind, id: place } = shown.place;
  const isAlive = shown.state === "open" || shown.state === "finished";
  const close = () => perform(() => server.ask({ type: "close_place", kind, place }), askAgain);
  function deleted() {
    notify(text.deleted);
    location.replace(linkTo(""));
  }
  const remove = () => perform(() => server.ask({ type: "delete_place", kind, place }), deleted);
  if (shown.room) return <a href={linkTo(`room/${shown.room}`)}>{text.partOfRoom}</a>;
  return (
    <div class="button-row">
      {isAlive && kind === "room" && <RestoreDirector room={place} />}
      {isAlive && <AskingButton label={text.close} hint={text.closeHint} onYes={close} />}
      <AskingButton label={text.delete} hint={text.deleteHint} look="caution" onYes={remove} />
    </div>
  );
}

export function PlacePage({ kind, id }: Pick<Place, "kind" | "id">) {
  return (
    <Answer ask={() => server.ask({ type: "get_place", kind, place: id })}>
      {(shown, askAgain) => (
        <>
          <Title>{shown.place.name || text.unnamed}</Title>
          <p class="hint">
            {[text.kinds[kind], id.slice(0, 6), text.states[shown.state]].join(" · ")}
          </p>
          <div class="paper box">
            <Actions shown={shown} askAgain={askAgain} />
          </div>
          <People title={kind === "room" ? text.directors : text.people} people={shown.people} />
        </>
      )}
    </Answer>
  );
}
