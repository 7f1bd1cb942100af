import clubText from "#text/club";
import text from "#text/room/directing";
import linksText from "#text/room/links";
import seatingText from "#text/room/seating";
import type { EntrantLine } from "../../generated/protocol";
import { notify } from "../../state/notice";
import { Toggle } from "../../ui/fields";
import { RoomOpener } from "../parts/actions";
import { Fold } from "../parts/panel";
import { shortName } from "../parts/short-name";
import { useRoom } from "../state/context";
import { DetailsForm } from "./details";
import { FixedSeat, mayChooseSeats } from "./fixed-seat";
import { Admission } from "./latecomers";
import { MassRemoval, Penalty, Removal, Renaming, Replacement } from "./measures";
import { PersonalLink } from "./personal-link";

interface Props {
  line: EntrantLine;
  /** The categories in use in the room. */
  categories: string[];
}

function Measures({ line, categories, close }: Props & { close(): void }) {
  const { view, isAnytime } = useRoom();
  const isIn = line.status !== "removed";
  function onDone(isLogged = true) {
    close();
    notify(isLogged ? text.logged : text.done);
  }
  const measure = { line, onDone };
  return (
    <div>
      {isIn && (
        <Fold title={linksText.personal}>
          <PersonalLink line={line} />
        </Fold>
      )}
      <Fold title={text.rename}>
        <Renaming {...measure} />
      </Fold>
      <Fold title={clubText.details}>
        <DetailsForm {...measure} categories={categories} />
      </Fold>
      {isIn && mayChooseSeats(view) && (
        <Fold title={seatingText.fixedSeat}>
          <FixedSeat {...measure} />
        </Fold>
      )}
      {view.series > 0 && (
        <Fold title={text.penalty}>
          <Penalty {...measure} />
        </Fold>
      )}
      {!isAnytime &&
        (line.table !== null || (!isIn && view.series > 0)) &&
        view.phase !== "finished" && (
          <Fold title={text.replace}>
            <Replacement {...measure} />
          </Fold>
        )}
      {isIn && view.phase !== "finished" && (
        <Fold title={text.remove}>
          <Removal {...measure} />
        </Fold>
      )}
      {line.by_invitation && view.phase !== "finished" && (
        <Fold title={text.flood}>
          <MassRemoval {...measure} />
        </Fold>
      )}
    </div>
  );
}

/** Controls for one entrant. "Present" and "paid" need no dialog, for a quick check-in. */
export function EntrantControls({ line, categories }: Props) {
  const room = useRoom();
  const { settings, phase, fees } = room.view;
  const { entrant, status } = line;
  const isExpected = status === "entered" || status === "present";
  return (
    <>
      <RoomOpener label={text.manage} heading={shortName(line)} look="small">
        {(close) => <Measures line={line} categories={categories} close={close} />}
      </RoomOpener>
      <span class="ticks wrapping">
        {settings.check_in && phase === "entry" && isExpected && (
          <Toggle
            label={text.isPresent}
            value={status === "present"}
            onChange={(present) => room.act({ type: "check_in", entrant, present })}
          />
        )}
        {[settings, ...fees].some(({ entry_fee }) => entry_fee > 0) && (
          <Toggle
            label={text.hasPaid}
            value={line.paid === true}
            onChange={(paid) => room.act({ type: "mark_paid", entrant, paid })}
          />
        )}
        {!room.isAnytime && <Admission line={line} />}
      </span>
    </>
  );
}
