import { useState } from "preact/hooks";
import type { SetSeats } from "../../generated/protocol";
import { urlOf } from "../../state/route";
import { commonText } from "../../text/common";
import { playerName } from "../../text/names";
import { sheetText as text } from "../../text/sheet";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Form, Segments } from "../../ui/fields";
import { SharedLink } from "../../ui/link";
import { type EditProps, useEdit } from "./line-dialog";
import { OptionFields } from "./option-fields";
import { MOST_SEATS, type Seat, SeatFields } from "./seat-fields";

function Save() {
  return (
    <Button type="submit" look="primary">
      {commonText.save}
    </Button>
  );
}

export function SeatsDialog(props: EditProps) {
  const { view } = props;
  const seatOf = (player: number): Seat => ({
    player,
    name: view.players[player]?.name || playerName(view, player),
  });
  const [seats, setSeats] = useState(view.seated.map(seatOf));
  const edit = useEdit(props);
  const away = [...view.players.keys()].filter((n) => !seats.some(({ player }) => player === n));
  function save() {
    // A name that is sent becomes the sender's personal data, so only changed ones are.
    const changed = seats.map(({ player = null, name }) =>
      player !== null && name === seatOf(player).name ? { player } : { player, name },
    );
    void edit({ type: "set_seats", seats: changed as SetSeats["seats"] });
  }
  return (
    <Dialog title={text.seats} onClose={props.onClose}>
      <Form onSubmit={save}>
        <p class="hint">{text.seatsHint}</p>
        <SeatFields seats={seats} onChange={setSeats} />
        {seats.length < MOST_SEATS &&
          away.map((player) => (
            <Button key={player} look="quiet" onClick={() => setSeats([...seats, seatOf(player)])}>
              {text.comeBack(playerName(view, player))}
            </Button>
          ))}
        <Save />
      </Form>
    </Dialog>
  );
}

export function OptionsDialog(props: EditProps) {
  const [options, setOptions] = useState(props.view.options);
  const edit = useEdit(props);
  return (
    <Dialog title={text.options} onClose={props.onClose}>
      <Form onSubmit={() => edit({ type: "set_sheet_options", options })}>
        <OptionFields seats={props.view.seated.length} options={options} onChange={setOptions} />
        <p class="hint">{text.optionsHint}</p>
        <Save />
      </Form>
    </Dialog>
  );
}

export function ShareDialog({ session, onClose }: EditProps) {
  const [kind, setKind] = useState<"watch" | "write">("watch");
  const shown = session.shown.value;
  const key = kind === "write" ? session.key : shown?.watch_key;
  return (
    <Dialog title={text.share} onClose={onClose}>
      {shown?.may_write && (
        <Segments
          label={text.link}
          value={kind}
          options={["watch", "write"]}
          show={(each) => text.links[each]}
          onChange={setKind}
        />
      )}
      <SharedLink
        url={urlOf({ page: "sheet", sheet: session.id, key })}
        label={text.links[kind]}
        hint={text.linkHints[kind]}
      />
    </Dialog>
  );
}
