import text from "#text/room/links";
import type { EntrantLine } from "../../generated/protocol";
import { SharedLink } from "../../ui/link";
import { Act } from "../parts/actions";
import { shortName } from "../parts/short-name";
import { useRoom } from "../state/context";
import { urlIn } from "../state/paths";

export function PersonalLink({ line }: { line: EntrantLine }) {
  const { id } = useRoom();
  const move = { type: "replace_link", link: "personal", entrant: line.entrant } as const;
  if (line.key === null) {
    return (
      <>
        <p class="hint">{text.hasDevice}</p>
        <Act move={move} label={text.make} warning={text.handOver(shortName(line))} />
      </>
    );
  }
  return (
    <>
      <SharedLink url={urlIn(id, "me", line.key)} label={text.personal} hint={text.personalHint} />
      <div class="actions">
        <Act move={move} label={text.replace} warning={text.replacePersonal} look="quiet" />
        <Act
          move={{ type: "replace_link", link: "all_personal" }}
          label={text.replaceAll}
          warning={text.replaceAllDetail}
          look="quiet"
        />
      </div>
    </>
  );
}
