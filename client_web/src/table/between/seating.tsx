import text from "#text/table";
import type { View } from "../../generated/protocol";
import { confirmFirst } from "../../state/confirmation";
import { settings } from "../../state/settings";
import { seatName } from "../../text/names";
import { IconButton, Submit } from "../../ui/button";
import { Form, ownName } from "../../ui/fields";
import { LevelChoice } from "../../ui/level-choice";
import { PlayerName } from "../../ui/player-name";
import { NameAndFace } from "../../ui/portrait/choice";
import { PlayerPortrait } from "../../ui/portrait/portrait";
import { useTable } from "../context";
import { DialogButton } from "../dialog-button";
import { Flags } from "../flags";
import { Offer } from "../offer";
import { isComputer, isInGame } from "../state/view-facts";
import { TableTerms } from "../terms";
import { issueSeatLink } from "./links";

/** Anyone may sit down at a public table, so a new invitation would keep nobody out. */
const mayShutOut = ({ seat, seats, own_host, options }: View) =>
  !options.public && seat !== null && seats[seat]?.player === own_host;

export function OptionsButton() {
  if (!useTable().view.offers.includes("set_options")) return null;
  return <DialogButton opens="options" icon="list" />;
}

export function SitDown() {
  const table = useTable();
  if (!table.view.offers.includes("sit")) return null;
  function sit() {
    table.agreement.agreeTo(table.view.options);
    void table.act({ type: "sit", name: ownName() });
  }
  return (
    <Form onSubmit={sit}>
      <NameAndFace required />
      <TableTerms />
      <Submit data-move="sit">{text.sit}</Submit>
    </Form>
  );
}

function HostControls({ seat }: { seat: number }) {
  const table = useTable();
  const { view } = table;
  const who = seatName(view, seat);
  const isOther = seat !== view.seat;
  const mayReissue = view.seat !== null && view.host === view.seat && !isInGame(view);
  const issue = () => void issueSeatLink(table, seat);
  const reissue = () =>
    confirmFirst(text.reissue(who), text.reissueDetail, issue, { yes: text.createLink });
  return (
    <>
      {isOther && mayReissue && !isComputer(view, seat) && (
        <IconButton icon="link" label={text.reissue(who)} onClick={reissue} />
      )}
      {seat > 0 && (
        <Offer
          move={{ type: "swap_seats", seat, other: seat - 1 }}
          icon="up"
          label={text.moveUp(who)}
          isCompact
          keepsDialog
        />
      )}
      {isOther && (
        <Offer
          move={{ type: "remove", seat }}
          icon="close"
          label={text.remove(who)}
          warning={isComputer(view, seat) ? undefined : text.removeDetail}
          option={
            mayShutOut(view)
              ? { label: text.shutOut, move: { type: "remove", seat, shut_out: true } }
              : undefined
          }
          isCompact
          keepsDialog
        />
      )}
    </>
  );
}

function Occupant({ seat }: { seat: number }) {
  const { view } = useTable();
  const player = view.seats[seat]?.player ?? -1;
  const notes = [seat === view.seat && text.you, seat === view.host && text.host].filter(Boolean);
  return (
    <>
      <PlayerPortrait players={view.players} player={player} />
      <div>
        <PlayerName players={view.players} player={player} />
        <small>{notes.join(", ")}</small> <Flags view={view} seat={seat} />
      </div>
      <HostControls seat={seat} />
    </>
  );
}

export function Seating() {
  const { view } = useTable();
  const firstFree = view.seats.indexOf(null);
  return (
    <>
      <ol class="seating">
        {view.seats.map((occupant, seat) => (
          <li key={occupant?.player ?? `free ${seat}`} class={occupant ? "" : "free"}>
            {occupant ? <Occupant seat={seat} /> : <div>{text.free}</div>}
            {seat === firstFree && (
              <Offer
                move={{ type: "add_computer", level: settings.value.level }}
                label={text.addComputer}
                look="small"
                keepsDialog
              />
            )}
          </li>
        ))}
      </ol>
      {view.offers.includes("add_computer") && <LevelChoice />}
      {!view.between_rounds && <p class="hint">{text.seatsHint}</p>}
    </>
  );
}
