import listText from "#text/list";
import text from "#text/sheet";
import refusals from "#text/sheet-refusals";
import type { SheetView } from "../generated/protocol";
import { confirmation } from "../state/confirmation";
import { notifyRefusal } from "../state/notice";
import { go } from "../state/route";
import { money } from "../text/figures";
import { playerName } from "../text/names";
import { Button } from "../ui/button";
import { Payments, unsettledLeavers } from "../ui/list/settlement";
import { isOpenTo, type SheetSession } from "./state/session";
import type { SheetMove } from "./state/types";

interface Props {
  session: SheetSession;
  view: SheetView;
}

const mayEdit = ({ session }: Props) => session.shown.value && isOpenTo(session.shown.value);

/** While lines wait in the outbox, the amounts on the page may still change. */
const isUnsettled = ({ session }: Props) => session.outbox.entries.value.length > 0;

/** Resolves to whether the move was made, on the amounts that were shown. */
async function settle({ session, view }: Props, move: SheetMove): Promise<boolean> {
  const refusal = await session.edit(view.revision, move);
  if (refusal) notifyRefusal(refusal, refusals);
  return !refusal;
}

export function SheetPayments(props: Props) {
  const { players, settlement, lines, seated } = props.view;
  if (!settlement) return null;
  const { payments, paid, carried } = settlement;
  function askIfPaid() {
    const onYes = () => settle(props, { type: "clear_carried" });
    confirmation.value = { title: `${text.paid}?`, detail: text.paidDetail, yes: text.paid, onYes };
  }
  const mark = (isPaid: boolean) => settle(props, { type: "settle_up", paid: isPaid });
  const leavers = unsettledLeavers(settlement, seated);
  const shared = { look: "screen-only", disabled: isUnsettled(props) };
  return (
    <>
      <Payments players={players} settlement={settlement} />
      {props.session.recount.value && <p class="hint">{listText.moneyAsAgreed}</p>}
      {mayEdit(props) &&
        leavers.map((player) => (
          <Button
            key={player}
            {...shared}
            onClick={() => settle(props, { type: "settle_player", player })}
          >
            {listText.hasSettledUp(playerName(props.view, player))}
          </Button>
        ))}
      {mayEdit(props) && payments.length > 0 && (
        <Button {...shared} icon="check" onClick={() => mark(true)}>
          {listText.markPaid}
        </Button>
      )}
      {mayEdit(props) && paid.length > 0 && (
        <Button {...shared} onClick={() => mark(false)}>
          {listText.unmarkPaid}
        </Button>
      )}
      {mayEdit(props) && lines > 0 && carried.length > 0 && paid.length === 0 && (
        <Button {...shared} onClick={askIfPaid}>
          {text.paid}
        </Button>
      )}
    </>
  );
}

/** The way to the sheets before and after this one. */
export function Evenings(props: Props) {
  const { session, view } = props;
  const { previous, next } = view;
  const open = (sheet: string) => go({ page: "sheet", sheet, key: session.key });

  async function carryOn(isPaid: boolean) {
    if (isPaid && !(await settle(props, { type: "settle_up" }))) return;
    const revision = view.revision + Number(isPaid);
    const answer = await session.ask({ type: "next_evening", revision });
    if (answer.type === "error") notifyRefusal(answer.reason, refusals);
    else open(answer.sheet);
  }
  function askToClose() {
    const owed = (view.settlement?.payments ?? []).map(
      ({ payer, payee, cents }) =>
        `${listText.pays(playerName(view, payer), playerName(view, payee))}\u00a0${money(cents)}`,
    );
    confirmation.value = {
      title: text.closeTitle,
      detail: [text.closeDetail, ...(owed.length > 0 ? ["", text.stillOpen, ...owed] : [])].join(
        "\n",
      ),
      tick: owed.length > 0 ? listText.markPaid : undefined,
      yes: text.nextEvening,
      onYes: carryOn,
    };
  }
  function goOn() {
    if (!next) askToClose();
    // Asking again creates the next sheet if the server stopped after closing this one.
    else if (session.shown.value?.may_write) void carryOn(false);
    else open(next);
  }
  return (
    <div class="pair">
      {previous && <Button onClick={() => open(previous)}>{text.previousEvening}</Button>}
      {(next || (mayEdit(props) && view.lines > 0)) && (
        <Button disabled={!next && isUnsettled(props)} onClick={goOn}>
          {text.nextEvening}
        </Button>
      )}
    </div>
  );
}
