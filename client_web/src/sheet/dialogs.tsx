import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import commonText from "#text/common";
import text from "#text/sheet";
import refusals from "#text/sheet-refusals";
import type { SetSeats } from "../generated/protocol";
import { useFetched } from "../net/use-answer";
import { confirmFirst } from "../state/confirmation";
import { notify, notifyRefusal } from "../state/notice";
import { urlOf } from "../state/route";
import { playerName, safeName, splitName } from "../text/names";
import { explain } from "../text/refusals";
import { Button, Submit } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Form, Segments } from "../ui/fields";
import { SharedLink } from "../ui/link";
import { OptionFields } from "./option-fields";
import { MOST_SEATS, type SeatDraft, SeatFields } from "./seat-fields";
import { type EditProps, useEdit } from "./use-edit";

interface DialogFormProps {
  isSaving: boolean;
  hasQuestion?: boolean;
  onSave(): void;
  children: ComponentChildren;
}

/** The fields are locked while they are being saved. */
function DialogForm({ isSaving, hasQuestion, onSave, children }: DialogFormProps) {
  return (
    <Form onSubmit={onSave}>
      <div class="stack" inert={isSaving}>
        {children}
      </div>
      <Submit disabled={isSaving || hasQuestion}>{commonText.save}</Submit>
    </Form>
  );
}

const isSameName = (one: string, other: string) =>
  one.trim().toUpperCase() === other.trim().toUpperCase();

export function SeatsDialog(props: EditProps) {
  const { view } = props;
  function seatOf(player: number): SeatDraft {
    const [name, mark] = splitName(view.players, player);
    return { player, name: name || playerName(view, player), mark };
  }
  const [seats, setSeats] = useState(view.seated.map(seatOf));
  const { edit, isSaving } = useEdit(props, [view.players, view.seated], () => {
    setSeats(view.seated.map(seatOf));
    notify(text.changedMeanwhile);
  });
  const away = [...view.players.keys()].filter((n) => !seats.some(({ player }) => player === n));
  /** The players who have left and whose name was just typed for this seat. */
  function leaversCalled({ player = null, name, isNamesake }: SeatDraft): number[] {
    const isTyped = player === null || name !== seatOf(player).name;
    const isCalledSo = (other: number) => isSameName(seatOf(other).name, name);
    return isTyped && !isNamesake ? away.filter(isCalledSo) : [];
  }
  const unclear = seats.find((seat) => leaversCalled(seat).length > 0);
  const settleAs = (meant: SeatDraft) =>
    setSeats(seats.map((seat) => (seat === unclear ? meant : seat)));
  const comeBack = (player: number) =>
    unclear ? settleAs(seatOf(player)) : setSeats([...seats, seatOf(player)]);
  const offered = unclear ? leaversCalled(unclear) : seats.length < MOST_SEATS ? away : [];
  function save() {
    // A name that is sent becomes the sender's personal data, so send only changed names.
    const changed = seats.map(({ player = null, name }) =>
      player !== null && name === seatOf(player).name ? { player } : { player, name },
    );
    void edit({ type: "set_seats", seats: changed as SetSeats["seats"] });
  }
  return (
    <Dialog title={text.seats} onClose={props.onClose}>
      <DialogForm isSaving={isSaving} hasQuestion={Boolean(unclear)} onSave={save}>
        <p class="hint">{text.seatsHint}</p>
        <SeatFields seats={seats} onChange={setSeats} />
        {unclear && <p role="alert">{text.wasHere(safeName(unclear.name))}</p>}
        {offered.map((player) => (
          <Button
            key={player}
            look={unclear ? undefined : "quiet"}
            onClick={() => comeBack(player)}
          >
            {text.comeBack(playerName(view, player))}
          </Button>
        ))}
        {unclear && (
          <Button onClick={() => settleAs({ ...unclear, isNamesake: true })}>
            {text.namesake}
          </Button>
        )}
      </DialogForm>
    </Dialog>
  );
}

export function OptionsDialog(props: EditProps) {
  const { view } = props;
  const [options, setOptions] = useState(view.options);
  const [reprice, setReprice] = useState(false);
  const { edit, isSaving } = useEdit(props, view.options, () => {
    setOptions(view.options);
    notify(text.changedMeanwhile);
  });
  const hasGames = view.lines > 0;
  const save = () => edit({ type: "set_sheet_options", options, reprice: hasGames && reprice });
  return (
    <Dialog title={text.options} onClose={props.onClose}>
      <DialogForm isSaving={isSaving} onSave={save}>
        <OptionFields seats={view.seated.length} options={options} onChange={setOptions} />
        {hasGames && (
          <>
            <Segments<"next" | "all">
              label={text.holdFor}
              look="hold-for"
              value={reprice ? "all" : "next"}
              options={["next", "all"]}
              show={(games) => (games === "all" ? text.forAllGames : text.fromNextGame)}
              onChange={(games) => setReprice(games === "all")}
            />
            <p class="hint">{text.optionsHint}</p>
          </>
        )}
      </DialogForm>
    </Dialog>
  );
}

export function ShareDialog({ session, onClose }: EditProps) {
  const [kind, setKind] = useState<"watch" | "write">("watch");
  const shown = session.shown.value;
  const [replaced, setReplaced] = useState(0);
  const keys = useFetched(() => session.keysToShare(), [replaced]).answer;
  async function replaceLinks() {
    const answer = await session.ask({ type: "replace_sheet_links" });
    if (answer.type === "error") return notifyRefusal(answer.reason, refusals);
    setReplaced((count) => count + 1);
    notify(text.linksReplaced);
  }
  const hasKeys = keys !== null && "watch_key" in keys;
  const key = hasKeys ? (kind === "write" ? keys.key : keys.watch_key) : null;
  return (
    <Dialog title={commonText.share} onClose={onClose}>
      {shown?.may_write && (
        <Segments
          label={text.link}
          value={kind}
          options={["watch", "write"]}
          show={(each) => text.links[each]}
          onChange={setKind}
        />
      )}
      {key ? (
        <SharedLink
          url={urlOf({ page: "sheet", sheet: session.id, key })}
          label={text.links[kind]}
          hint={text.linkHints[kind]}
        />
      ) : (
        <p class="hint">{keys && !hasKeys ? explain(keys, refusals) : commonText.loading}</p>
      )}
      {shown?.is_owner && !shown.view.next && (
        <Button
          look="quiet"
          onClick={() => confirmFirst(text.replaceLinks, text.replaceLinksDetail, replaceLinks)}
        >
          {text.replaceLinks}
        </Button>
      )}
    </Dialog>
  );
}
