import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import text from "#text/learn";
import playText from "#text/play";
import { confirmation } from "../state/confirmation";
import { hrefOf } from "../state/route";
import { closeDialog, shownDialog, TableContext } from "../table/context";
import { GameScreen } from "../table/play/game-screen";
import { readAloudOnKey } from "../table/shortcuts";
import { contractName } from "../text/cards";
import { dotted } from "../text/common";
import { Button, LinkButton } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { useAutoFocus, useTitle } from "../ui/hooks";
import { ExerciseTable } from "./exercise-table";
import { History } from "./history";

export const OVERVIEW = hrefOf({ page: "learn" });
/** A title with more letters may need two lines on a small phone. */
const LONG_TITLE = 16;

/** A table for one deal, which lasts as long as the component. */
export function useExerciseTable(): ExerciseTable {
  const table = useMemo(() => new ExerciseTable(), []);
  useEffect(() => {
    const stopReading = readAloudOnKey(table);
    return () => {
      stopReading();
      table.pacer.stop();
      closeDialog();
      confirmation.value = null;
    };
  }, []);
  return table;
}

export function Onward({ label, onClick }: { label: string; onClick(): void }) {
  return (
    <Button
      ref={useAutoFocus<HTMLButtonElement>()}
      look="primary small"
      data-move="onward"
      onClick={onClick}
    >
      {label}
    </Button>
  );
}

interface BoardProps {
  table: ExerciseTable;
  title: string;
  /** Colours what the coach says. */
  mood?: "right" | "playable" | "wrong";
  words: ComponentChildren;
  /** The buttons below the words. */
  children?: ComponentChildren;
}

/** The table screen, with the coach's words above it. */
export function Board({ table, title, mood, words, children }: BoardProps) {
  const [showsHistory, setShowsHistory] = useState(false);
  useTitle(title);
  const view = table.hasView.value ? table.view : null;
  const scene = table.scene.value;
  function closeHistory() {
    setShowsHistory(false);
    closeDialog();
  }
  const facts = view?.ramsch
    ? "Ramsch"
    : dotted(
        view?.contract && contractName(view.contract),
        view?.points
          ? playText.points(view.points.declarer, view.points.defenders)
          : view?.bid
            ? playText.bid(view.bid)
            : playText.auction,
      );
  return (
    <TableContext.Provider value={table}>
      <div class="table-page in-game exercise">
        <main class="felt" data-phase={view?.phase}>
          <div class="bar">
            <LinkButton look="tool" icon="book" href={OVERVIEW}>
              {text.overview}
            </LinkButton>
            <div class="summary">
              <h1 class={title.length > LONG_TITLE ? "long" : undefined}>
                <span>{title}</span>
              </h1>
              <p>
                <span>{view && facts}</span>
              </p>
            </div>
            <Button
              look="tool"
              icon="list"
              aria-haspopup="dialog"
              data-dialog="history"
              disabled={!view}
              onClick={() => setShowsHistory(true)}
            >
              {text.history}
            </Button>
          </div>
          <section class="paper coach" data-mood={mood}>
            <p role="status">{words}</p>
            <div>{children}</div>
          </section>
          {view && <GameScreen />}
        </main>
        {/* Tapping a pile of tricks, which elsewhere shows the last trick, opens this too. */}
        {(showsHistory || shownDialog.value) && view && scene && (
          <Dialog title={text.history} onClose={closeHistory}>
            <History view={view} scene={scene} />
          </Dialog>
        )}
      </div>
    </TableContext.Provider>
  );
}
