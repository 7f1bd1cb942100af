import listText from "#text/list";
import text from "#text/sheet";
import refusals from "#text/sheet-refusals";
import type { SheetView } from "../generated/protocol";
import { confirmFirst } from "../state/confirmation";
import { ledgerHere } from "../state/group-here";
import { notifyRefusal } from "../state/notice";
import { go } from "../state/route";
import { playerName } from "../text/names";
import { Button } from "../ui/button";
import { GroupLinks, IntoGroupLink } from "../ui/group-links";
import { Payments, unsettledLeavers } from "../ui/list/settlement";
import { isOpenTo, type SheetSession } from "./state/session";
import type { SheetMove } from "./state/types";

interface Props {
  session: SheetSession;
  view: SheetView;
}

const mayEdit = ({ session }: Props) => session.shown.value && isOpenTo(session.shown.value);

/** While lines wait in the outbox, the amounts on the page may still change. */
const hasWaitingLines = ({ session }: Props) => session.outbox.entries.value.length > 0;

/** Makes the move against the revision on screen. Resolves to whether the server accepted it. */
async function settle({ session, view }: Props, move: SheetMove): Promise<boolean> {
  const refusal = await session.edit(view.revision, move);
  if (refusal) notifyRefusal(refusal, refusals);
  return !refusal;
}

export function SheetPayments(props: Props) {
  const { players, settlement, lines, seated } = props.view;
  if (!settlement) return null;
  if (ledgerHere.value === "group") return <Payments players={players} settlement={settlement} />;
  const { payments, paid, carried } = settlement;
  const clear = () => settle(props, { type: "clear_carried" });
  const askIfPaid = () => confirmFirst(`${text.paid}?`, text.paidDetail, clear, { yes: text.paid });
  const mark = (isPaid: boolean) => settle(props, { type: "settle_up", paid: isPaid });
  const leavers = unsettledLeavers(settlement, seated);
  const shared = { look: "screen-only", disabled: hasWaitingLines(props) };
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

/** Links to the previous and next sheet. A new evening is started in a group, not here. */
export function Evenings(props: Props) {
  const { session, view } = props;
  const { previous, next } = view;
  const open = (sheet: string) => go({ page: "sheet", sheet, key: session.key });

  async function goOn(sheet: string) {
    if (!session.shown.value?.may_write) return open(sheet);
    // Asking again creates the next sheet if the server stopped after closing this one.
    const answer = await session.ask({ type: "next_evening", revision: view.revision });
    if (answer.type === "error") notifyRefusal(answer.reason, refusals);
    else open(answer.sheet);
  }
  return (
    <>
      {(previous || next) && (
        <div class="pair">
          {previous && <Button onClick={() => open(previous)}>{text.previousEvening}</Button>}
          {next && <Button onClick={() => goOn(next)}>{text.nextEvening}</Button>}
        </div>
      )}
      <GroupLinks />
      {mayEdit(props) && view.lines > 0 && (
        <IntoGroupLink kind="sheet" source={session.id} terms={view.options} />
      )}
    </>
  );
}
