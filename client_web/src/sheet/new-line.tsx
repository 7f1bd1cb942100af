import text from "#text/sheet";
import wording from "#text/sheet-refusals";
import { Dialog } from "../ui/dialog";
import { LineForm } from "./line-form";
import { dealerAfter } from "./state/waiting";
import type { EditProps } from "./use-edit";
import { useNewLine } from "./use-new-line";

export function NewLineDialog({ session: { outbox }, view, onClose }: EditProps) {
  const { revision, players } = view;
  const { checked, ahead, write } = useNewLine({ outbox, revision, wording, onClose });
  const number = view.lines + ahead.length + 1;
  const title = checked ? text.checkLine : text.newLine;
  const upcoming = ahead.length > 0 ? [] : view.upcoming;
  return (
    <Dialog title={title(number)} look="line-dialog" onClose={onClose}>
      <LineForm
        view={{ ...view, dealer: dealerAfter(ahead, view), upcoming }}
        start={checked?.typed.draft}
        revision={ahead.length > 0 ? null : revision}
        onWrite={(move, draft) => write({ move, draft, players })}
      />
    </Dialog>
  );
}
