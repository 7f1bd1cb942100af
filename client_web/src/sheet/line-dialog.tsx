import { useState } from "preact/hooks";
import listText from "#text/list";
import text from "#text/sheet";
import type { SheetOptions, SheetRow } from "../generated/protocol";
import { confirmation } from "../state/confirmation";
import { notify } from "../state/notice";
import { playerName } from "../text/names";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { termsInWords } from "../ui/list/score-list";
import { areSameRules } from "../ui/rules/rule-sets";
import { bockInWords, LineForm } from "./line-form";
import { BLANK_DRAFT, draftOf } from "./state/line-draft";
import { Doublings, Scores, Steps } from "./steps";
import { type EditProps, useEdit } from "./use-edit";

type Props = EditProps & { line: SheetRow };

function areSameTerms(one: Omit<SheetOptions, "target">, other: SheetOptions): boolean {
  return areSameRules(one.rules, other.rules) && termsInWords(one) === termsInWords(other);
}

function BockByHand({ line: { tracked_bocks } }: { line: SheetRow }) {
  if (tracked_bocks === null) return null;
  return <p class="hint">{text.bockByHand(bockInWords(tracked_bocks))}</p>;
}

export function CorrectionDialog({ line, ...props }: Props) {
  const { session, view, onClose } = props;
  const { row } = line;
  const { number } = row;
  const [insert, setInsert] = useState(false);
  const [rules] = useState(line.rules ?? view.options.rules);
  const { edit } = useEdit(props, view.corrections, () => {
    // Stay open if only a later line was corrected, since this line is then unchanged.
    if (session.isCurrent(line) && session.rows.value[number - 1] === line) return;
    notify(text.correctedMeanwhile);
    confirmation.value = null;
    onClose();
  });
  function askToRemove() {
    const mayRemoveRest = session.shown.value?.is_owner && number < view.lines;
    confirmation.value = {
      title: text.removeLine(number),
      detail: text.removeDetail,
      yes: text.remove,
      tick: mayRemoveRest ? text.removeRest(view.lines) : undefined,
      onYes: (rest) => edit({ type: "remove_line", number, through: rest ? view.lines : null }),
    };
  }
  const dealer = insert ? (line.tracked_dealer ?? row.dealer) : row.dealer;
  const bocks = line.tracked_bocks === null ? null : line.bocks;
  const title = insert ? text.insertBefore : text.correct;
  return (
    <Dialog title={title(number)} look="line-dialog" onClose={onClose}>
      <LineForm
        key={insert}
        view={{ ...view, seated: row.seated, dealer, upcoming: [], options: { rules } }}
        start={insert ? BLANK_DRAFT : { ...draftOf(line.entry, row.playing), bocks }}
        place={{ number, insert }}
        sheetTerms={areSameTerms({ ...row, rules }, view.options) ? undefined : view.options}
        revision={view.revision}
        onWrite={edit}
      >
        {!insert && (
          <>
            <BockByHand line={line} />
            <div class="pair">
              <Button onClick={() => setInsert(true)}>{text.insert}</Button>
              <Button onClick={askToRemove}>{text.remove}</Button>
            </div>
          </>
        )}
      </LineForm>
    </Dialog>
  );
}

/** A line for viewers who cannot edit. It shows whichever line has that number now. */
export function LineDetails({ line: opened, session, view, onClose }: Props) {
  const line = session.rows.value[opened.row.number - 1] ?? opened;
  const { row } = line;
  const name = (player: number) => playerName(view, player);
  return (
    <Dialog title={text.newLine(row.number)} onClose={onClose}>
      <p class="hint">
        {text.dealer}: {name(row.dealer)}
        {line.corrected && ` · ${listText.corrected}`}
      </p>
      {row.kind !== "game" && <p>{row.kind === "ramsch" ? "Ramsch" : listText.passedIn}</p>}
      {row.result && <Steps result={row.result} />}
      {row.ramsch && <Doublings result={row.ramsch} />}
      <Scores {...row} name={name} />
      <BockByHand line={line} />
    </Dialog>
  );
}
