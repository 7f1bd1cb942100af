import { useState } from "preact/hooks";
import text from "#text/room/directing";
import linksText from "#text/room/links";
import { safeName } from "../../text/names";
import { Segments } from "../../ui/fields";
import { SharedLink } from "../../ui/link";
import { Act } from "../parts/actions";
import { Typed } from "../parts/name";
import { useRoom } from "../state/context";
import { urlIn } from "../state/paths";

function CoDirectors() {
  const { view } = useRoom();
  const others = view.director_numbers
    .map((director, index) => ({ director, name: view.directors[index] ?? "" }))
    .filter(({ director }) => director !== view.chief);
  if (others.length === 0) return null;
  return (
    <>
      <h3>{linksText.coDirectors}</h3>
      <ul class="lines co-directors">
        {others.map(({ director, name }) => (
          <li key={director}>
            <div>
              <Typed text={name} />
            </div>
            <Act
              move={{ type: "dismiss_director", director }}
              label={linksText.dismiss}
              warning={linksText.dismissDetail(safeName(name))}
              look="small"
            />
          </li>
        ))}
      </ul>
      {others.length > 1 && (
        <Act
          move={{ type: "dismiss_director" }}
          label={linksText.dismissAll}
          warning={linksText.dismissAllDetail}
          look="quiet"
        />
      )}
    </>
  );
}

export function Invitations() {
  const { id, part } = useRoom();
  const [kind, setKind] = useState<keyof typeof text.links>("join");
  const { invitation, director } = part.keys;
  const url = {
    join: invitation && urlIn(id, "join", invitation),
    watch: urlIn(id, ""),
    direct: director && urlIn(id, "direct", director),
  }[kind];
  return (
    <>
      <Segments
        label={text.linkFor}
        value={kind}
        options={["join", "watch", "direct"]}
        show={(option) => text.links[option]}
        onChange={setKind}
      />
      {url ? (
        <SharedLink
          url={url}
          label={`${text.linkFor} ${text.links[kind]}`}
          hint={text.linkHints[kind]}
        />
      ) : (
        <p class="hint">{part.is_chief ? linksText.notHereForChief : linksText.notHere}</p>
      )}
      {kind === "join" && (
        <Act
          move={{ type: "replace_link", link: "invitation" }}
          label={linksText.replace}
          warning={linksText.replaceInvitation}
          look="quiet"
        />
      )}
      {kind === "direct" && part.is_chief && (
        <>
          <Act
            move={{ type: "replace_link", link: "directors" }}
            label={linksText.replace}
            warning={linksText.replaceDirectors}
            look="quiet"
          />
          <CoDirectors />
        </>
      )}
    </>
  );
}
