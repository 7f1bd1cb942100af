import type { SheetView } from "../../generated/protocol";
import { server } from "../../net/server";
import type { SheetSession } from "../../sheet/session";
import { notify } from "../../state/notice";
import { question } from "../../state/question";
import { go } from "../../state/route";
import { sheetText as text } from "../../text/sheet";
import { explainOnSheet } from "../../text/sheet-refusals";
import { Button } from "../../ui/button";

/** The way to the sheets before and after this one, and the balances between them. */
export function Evenings({ session, view }: { session: SheetSession; view: SheetView }) {
  const { revision, previous, next } = view;
  const mayWrite = session.shown.value?.may_write;
  const open = (sheet: string) => go({ page: "sheet", sheet, key: session.key });

  async function carryOn() {
    const answer = await server.ask({ type: "next_evening", revision });
    if (answer.type === "error") notify(explainOnSheet(answer.reason));
    else open(answer.sheet);
  }
  function goOn() {
    const asked = { title: text.closeTitle, detail: text.closeDetail, yes: text.nextEvening };
    if (!next) question.value = { ...asked, onYes: carryOn };
    // Asking again makes the next sheet, in case a server stopped between closing and opening.
    else if (mayWrite) void carryOn();
    else open(next);
  }
  async function clearCarried() {
    const refusal = await session.edit(revision, { type: "clear_carried" });
    if (refusal) notify(explainOnSheet(refusal));
  }
  function askIfPaid() {
    const title = `${text.paid}?`;
    question.value = { title, detail: text.paidDetail, yes: text.paid, onYes: clearCarried };
  }
  return (
    <>
      {mayWrite && !next && Boolean(view.settlement?.carried.length) && (
        <Button onClick={askIfPaid}>{text.paid}</Button>
      )}
      <div class="pair">
        {previous && <Button onClick={() => open(previous)}>{text.previousEvening}</Button>}
        {(next || (mayWrite && view.lines > 0)) && (
          <Button onClick={goOn}>{text.nextEvening}</Button>
        )}
      </div>
    </>
  );
}
