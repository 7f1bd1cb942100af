import { useState } from "preact/hooks";
import { Segments } from "../../../ui/fields";
import { SharedLink } from "../../../ui/link";
import { useRoom } from "../state/context";
import { urlIn } from "../state/places";
import { directingText as text } from "../text/directing";

export function Invitations() {
  const { id, keys } = useRoom();
  const [kind, setKind] = useState<keyof typeof text.links>("join");
  if (keys.value === null) return <p class="hint">{text.keyMissing}</p>;
  const urls = {
    join: urlIn(id, "join", keys.value.invitation),
    watch: urlIn(id, ""),
    direct: urlIn(id, "direct", keys.value.director),
  };
  return (
    <>
      <Segments
        label={text.linkFor}
        value={kind}
        options={["join", "watch", "direct"]}
        show={(option) => text.links[option]}
        onChange={setKind}
      />
      <SharedLink
        url={urls[kind]}
        label={`${text.linkFor} ${text.links[kind]}`}
        hint={text.linkHints[kind]}
      />
    </>
  );
}
