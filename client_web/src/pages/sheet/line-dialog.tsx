import { useState } from "preact/hooks";
import type { SheetRow, SheetView } from "../../generated/protocol";
import type { SheetSession } from "../../sheet/session";
import type { SheetMove } from "../../sheet/types";
import { notify } from "../../state/notice";
import { question } from "../../state/question";
import { signed } from "../../text/cards";
import { listText } from "../../text/list";
import { playerName } from "../../text/names";
import { sheetText as text } from "../../text/sheet";
import { explainOnSheet } from "../../text/sheet-refusals";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { LineForm } from "./line-form";
import { Doublings, Steps } from "./steps";

export interface EditProps {
  session: SheetSession;
  view: SheetView;
  onClose(): void;
}

/**
 * A form answers the sheet as it was when the form opened, so that two people who enter the same
 * game do not write it twice. A refusal leaves what was typed, unless `isMoot` says to give up.
 */
export function useEdit({ session, view, onClose }: EditProps, isMoot = () => false) {
  const [revision, setRevision] = useState(view.revision);
  return async (move: SheetMove) => {
    const refusal = await session.edit(revision, move);
    if (!refusal) return onClose();
    notify(explainOnSheet(refusal));
    if (refusal.type !== "stale") return;
    setRevision(session.shown.value?.view.revision ?? revision);
    if (isMoot()) onClose();
  };
}

export function LineDialog({ line, ...props }: EditProps & { line?: SheetRow }) {
  const [insert, setInsert] = useState(false);
  const number = line?.row.number ?? props.view.lines + 1;
  const edit = useEdit(props, () => {
    const now = props.session.rows.value[number - 1];
    const isSame =
      now &&
      props.session.isCurrent(now) &&
      JSON.stringify(now.entry) === JSON.stringify(line?.entry);
    return Boolean(line) && !isSame;
  });
  function askToRemove() {
    question.value = {
      title: text.removeLine(number),
      detail: text.removeDetail,
      yes: text.remove,
      onYes: () => edit({ type: "remove_line", number }),
    };
  }
  const title = !line ? text.newLine : insert ? text.insertBefore : text.correct;
  return (
    <Dialog title={title(number)} look="line-dialog" onClose={props.onClose}>
      <LineForm key={insert} view={props.view} corrected={line} insert={insert} onWrite={edit}>
        {line?.row.ramsch && !insert && <Doublings result={line.row.ramsch} />}
        {line && !insert && (
          <div class="pair">
            <Button onClick={() => setInsert(true)}>{text.insert}</Button>
            <Button onClick={askToRemove}>{text.remove}</Button>
          </div>
        )}
      </LineForm>
    </Dialog>
  );
}

/** For those who only read. */
export function LineDetails({ line: { row }, view, onClose }: EditProps & { line: SheetRow }) {
  return (
    <Dialog title={text.newLine(row.number)} onClose={onClose}>
      <p class="hint">
        {text.dealer}: {playerName(view, row.dealer)}
      </p>
      {row.kind !== "game" && <p>{row.kind === "ramsch" ? "Ramsch" : listText.passedIn}</p>}
      {row.result && <Steps result={row.result} />}
      {row.ramsch && <Doublings result={row.ramsch} />}
      <ul class="steps">
        {row.playing.map(
          (player, position) =>
            row.scores[position] !== 0 && (
              <li key={player}>
                {playerName(view, player)} <b>{signed(row.scores[position] ?? 0, "+")}</b>
              </li>
            ),
        )}
      </ul>
    </Dialog>
  );
}
