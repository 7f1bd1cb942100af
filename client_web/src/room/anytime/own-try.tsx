import groupText from "#text/group/links";
import text from "#text/room/anytime";
import roomText from "#text/room/room";
import { secondsUntil } from "../../state/clock";
import { hrefOf } from "../../state/route";
import { LinkButton } from "../../ui/button";
import { Act } from "../parts/actions";
import { Panel } from "../parts/panel";
import { useRoom } from "../state/context";

const WARN_WITHIN_SECONDS = 3600;

/** A warning in the last hour before the room closes, since an unfinished try is not ranked. */
export function useClosingWarning(): string | false {
  const { isAnytime, view, part } = useRoom();
  if (!isAnytime || view.ends_at === null || part.seat?.finished) return false;
  const seconds = secondsUntil(view.ends_at);
  return seconds > 0 && seconds <= WARN_WITHIN_SECONDS && text.closesIn(Math.ceil(seconds / 60));
}

/** What an entrant does next: begin, go on, or nothing more. */
export function OwnTry() {
  const { view, part } = useRoom();
  const { deals } = view.settings;
  const warning = useClosingWarning();
  if (part.seat !== null) {
    const played = part.boards ?? 0;
    if (played === deals) return <p>{text.finished}</p>;
    return (
      <p>
        {text.progress(played, deals)} {text.mustFinish}
      </p>
    );
  }
  if (part.has_tried) return <p>{text.hasTried}</p>;
  return (
    <>
      <p>{text.invitation(deals)}</p>
      {warning && (
        <p>
          <b>{warning}.</b> {text.mustFinish}
        </p>
      )}
      {view.phase === "entry" && <p>{text.notOpenYet}</p>}
      {view.phase === "playing" && part.entrant !== null && (
        <Act move={{ type: "begin_try" }} label={text.begin} look="primary" icon="play" />
      )}
    </>
  );
}

/** For a member who came by the room's address, or whose try is on another of their devices. */
export function ThroughGroup({ group }: { group: string }) {
  return (
    <Panel title={roomText.yourPart} look="own-part">
      <p>{text.throughGroup}</p>
      <LinkButton href={hrefOf({ page: "group", group })} look="primary" icon="people">
        {groupText.toGroup}
      </LinkButton>
    </Panel>
  );
}
