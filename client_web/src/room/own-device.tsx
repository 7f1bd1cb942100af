import text from "#text/room/links";
import { SharedLink } from "../ui/link";
import { Act, RoomOpener } from "./parts/actions";
import { useRoom } from "./state/context";
import { urlIn } from "./state/paths";

/** Asks whose phone this is: if it was borrowed, its owner must not get the results. */
export function ThisIsMe() {
  const { part, view } = useRoom();
  if (part.is_own || view.closed) return null;
  return (
    <>
      <p class="hint">{text.whosePhone}</p>
      <Act move={{ type: "this_is_me" }} label={text.thisIsMe} />
    </>
  );
}

function OwnLink() {
  const { id, part } = useRoom();
  const key = part.keys.personal;
  return (
    <>
      {key ? (
        <SharedLink url={urlIn(id, "me", key)} label={text.personal} hint={text.ownHint} />
      ) : (
        <p>{text.ownHint}</p>
      )}
      <Act
        move={{ type: "replace_link", link: "personal" }}
        label={key ? text.replace : text.make}
        look={key ? "quiet" : "primary"}
      />
    </>
  );
}

export function ChangeDevice() {
  return (
    <RoomOpener label={text.changeDevice} look="quiet">
      {() => <OwnLink />}
    </RoomOpener>
  );
}
