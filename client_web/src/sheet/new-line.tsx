import { useRef, useState } from "preact/hooks";
import text from "#text/sheet";
import type { WriteLine } from "../generated/protocol";
import { server } from "../net/server";
import { randomHex } from "../platform/random";
import { notify } from "../state/notice";
import { Dialog } from "../ui/dialog";
import { LineForm } from "./line-form";
import type { LineDraft } from "./state/line-draft";
import { dealerAfter } from "./state/outbox";
import { type EditProps, useIsOpen } from "./use-edit";
import { explainProblem } from "./waiting-lines";

/** How long the form waits for the server, before it leaves its line waiting below the list. */
const WAIT_FOR_SERVER_MS = 2000;

/** Enters the next game, or first shows again the one that could not be written. */
export function NewLineDialog({ session, view, onClose }: EditProps) {
  const { outbox } = session;
  const isOpen = useIsOpen();
  const [checked] = useState(outbox.lines.value.find(({ problem }) => problem));
  // The sheet as it was when the form opened, so that two people do not write one game twice.
  const revision = useRef(view.revision);
  const own = useRef(checked);
  const lines = outbox.lines.value;
  const ahead = checked ? [] : lines.filter(({ id }) => id !== own.current?.id);

  async function write(move: WriteLine, draft: LineDraft) {
    const line = { id: randomHex(8), revision: revision.current, move, draft };
    const before = own.current;
    own.current = line;
    outbox.put(line, before);
    if (ahead.length > 0 || server.status.value !== "online") return onClose();
    await Promise.race([
      outbox.send(),
      new Promise((wake) => setTimeout(wake, WAIT_FOR_SERVER_MS)),
    ]);
    if (!isOpen.current) return;
    const problem = outbox.lines.value.find(({ id }) => id === line.id)?.problem;
    if (!problem) return onClose();
    notify(explainProblem(problem));
    revision.current = session.shown.value?.view.revision ?? line.revision;
    // The form still holds what was typed.
    if (!checked) outbox.discard(line);
  }
  const number = view.lines + ahead.length + 1;
  const title = checked ? text.checkLine : text.newLine;
  const upcoming = ahead.length > 0 ? [] : view.upcoming;
  return (
    <Dialog title={title(number)} look="line-dialog" onClose={onClose}>
      <LineForm
        view={{ ...view, dealer: dealerAfter(ahead, view), upcoming }}
        start={checked?.draft}
        revision={ahead.length > 0 ? null : view.revision}
        onWrite={write}
      />
    </Dialog>
  );
}
