import { useEffect, useState } from "preact/hooks";
import commonText from "#text/common";
import text from "#text/sheet";
import refusals from "#text/sheet-refusals";
import type { ChangeRun } from "../generated/protocol";
import { confirmFirst } from "../state/confirmation";
import { notifyRefusal } from "../state/notice";
import { dayAndTime } from "../text/figures";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { type EditProps, useIsOpen } from "./use-edit";

interface Listed {
  /** The sheet's revision when the list was asked for, so that no unseen change is undone. */
  revision: number;
  runs: ChangeRun[];
  earlier: number | null;
}

/** The owner picks the change before which the sheet was right. */
export function HistoryDialog({ session, view, onClose }: EditProps) {
  const isOpen = useIsOpen();
  const [listed, setListed] = useState<Listed | null>(null);
  async function fetchRuns(after: Listed | null) {
    const revision = after?.revision ?? view.revision;
    const page = await session.ask({ type: "get_sheet_changes", before: after?.earlier ?? null });
    if (page.type === "error") return notifyRefusal(page.reason, refusals);
    const runs = [...(after?.runs ?? []), ...page.runs];
    setListed((now) =>
      now && now.revision > revision ? now : { revision, runs, earlier: page.earlier },
    );
  }
  useEffect(() => void fetchRuns(null), [view.revision]);

  function askToGoBack({ first, at, lines_before }: ChangeRun, revision: number) {
    async function onYes() {
      // Bypass the outbox: its games were entered for the list being undone, and need a check.
      const move = { type: "go_back", before: first } as const;
      const answer = await session.ask({ type: "edit_sheet", revision, move });
      if (answer.type === "error") notifyRefusal(answer.reason, refusals);
      else if (isOpen.current) onClose();
    }
    const detail = text.goBackDetail(lines_before) + (view.next ? ` ${text.goBackClosed}` : "");
    confirmFirst(text.goBackTo(dayAndTime(at)), detail, onYes, { yes: text.goBackYes });
  }
  const writers = [...new Set(listed?.runs.flatMap(({ writer }) => writer ?? []))];
  const isEmpty = listed?.runs.length === 0 && listed.earlier === null;
  return (
    <Dialog title={text.goBack} onClose={onClose}>
      <p class="hint">
        {listed ? (isEmpty ? text.noChanges : text.goBackHint) : commonText.loading}
      </p>
      {listed?.runs.map((run) => (
        <Button
          key={run.first}
          look="sheet-change"
          onClick={() => askToGoBack(run, listed.revision)}
        >
          <b>{text.changes[run.kind](run.count)}</b>
          <small>
            {run.writer ? text.writer(writers.indexOf(run.writer) + 1) : text.you} ·{" "}
            {dayAndTime(run.at)}
          </small>
          {run.lines_before !== run.lines_after && (
            <small>{text.gamesBeforeAndAfter(run.lines_before, run.lines_after)}</small>
          )}
        </Button>
      ))}
      {listed?.earlier && (
        <Button look="quiet" onClick={() => fetchRuns(listed)}>
          {text.earlierChanges}
        </Button>
      )}
    </Dialog>
  );
}
