import { useEffect, useState } from "preact/hooks";
import text from "#text/sheet";
import type { SheetRow, SheetView } from "../generated/protocol";
import type { Scoring } from "../net/types";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { columnsFor, ScoreList } from "../ui/list/score-list";

/** Earlier rows are hidden until asked for, since a phone is slow to redraw thousands of them. */
const SHOWN_AT_FIRST = 120;

interface Props {
  view: SheetView;
  rows: SheetRow[];
  recount: Scoring | null;
  onOpen?(line: SheetRow): void;
}

export function SheetList({ view, rows, recount, onOpen }: Props) {
  const [isWhole, setWhole] = useState(false);
  useEffect(() => {
    const showAll = () => setWhole(true);
    addEventListener("beforeprint", showAll);
    return () => removeEventListener("beforeprint", showAll);
  }, []);
  const hidden = isWhole ? 0 : Math.max(view.lines - SHOWN_AT_FIRST, 0);
  return (
    <div class="sheet-rows">
      {hidden > 0 && (
        <Button look="quiet" onClick={() => setWhole(true)}>
          {text.earlier(hidden)}
        </Button>
      )}
      <ScoreList
        players={view.players}
        columns={columnsFor(view.seated, view.standings)}
        rows={rows.map(({ row }) => row)}
        hidden={hidden}
        standings={view.standings}
        agreed={view.options}
        recount={recount}
        namesComingTerms={rows.length === view.lines}
        isCorrected={(number) => rows[number - 1]?.corrected ?? false}
        onOpen={(number) => onOpen?.(rows[number - 1] as SheetRow)}
      />
      {view.corrections > 0 && (
        <p class="hint corrections">
          <Icon name="pen" /> {text.corrections(view.corrections)}
        </p>
      )}
    </div>
  );
}
