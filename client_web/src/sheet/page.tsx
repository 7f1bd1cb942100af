import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import commonText from "#text/common";
import rulesText from "#text/house-rules";
import listText from "#text/list";
import text from "#text/sheet";
import refusals from "#text/sheet-refusals";
import type { SheetRow, SheetShown, SheetView } from "../generated/protocol";
import { useGroupOf } from "../state/group-here";
import { listed } from "../text/common";
import { upcomingInWords } from "../text/doublings";
import { playerName } from "../text/names";
import { explain } from "../text/refusals";
import { Button } from "../ui/button";
import { ListTools } from "../ui/list/list-tools";
import { RecountField } from "../ui/list/recount-field";
import { columnsFor, onlyScoring } from "../ui/list/score-list";
import { TotalsChart } from "../ui/list/totals-chart";
import { Problem } from "../ui/problem";
import { RulesInWords } from "../ui/rules/in-words";
import { rulesName } from "../ui/rules/rule-sets";
import { ToolFrame } from "../ui/tool-frame";
import { OptionsDialog, SeatsDialog, ShareDialog } from "./dialogs";
import { Evenings, SheetPayments } from "./evenings";
import { HistoryDialog } from "./history";
import { CorrectionDialog, LineDetails } from "./line-dialog";
import { SheetList } from "./list";
import { NewLineDialog } from "./new-line";
import { StartPage } from "./start";
import { useChoices } from "./state/choices";
import { isOpenTo, SheetSession } from "./state/session";
import { dealerAfter, type WaitingLine } from "./state/waiting";
import { WaitingLines } from "./waiting-lines";

const DIALOGS = {
  write: NewLineDialog,
  seats: SeatsDialog,
  options: OptionsDialog,
  share: ShareDialog,
  history: HistoryDialog,
};
const STRETCHES_NAMED = 3;

function Upcoming({ view, waiting }: { view: SheetView; waiting: WaitingLine[] }) {
  const deals = text.deals(playerName(view, dealerAfter(waiting, view)));
  const named = upcomingInWords(view.upcoming.slice(0, STRETCHES_NAMED), view.options.rules);
  const more = view.upcoming.length > STRETCHES_NAMED ? " …" : "";
  return (
    <p role="status">
      <b>{view.next ? text.closed : deals}</b>
      <small>{waiting.length > 0 ? text.waitingCount(waiting.length) : named + more}</small>
    </p>
  );
}

function BierlachsEnd({ view }: { view: SheetView }) {
  const names = listed(view.bierlachs_losers.map((player) => playerName(view, player)));
  return <p class="count tinted">{text.bierlachsLost(names)}</p>;
}

function Sheet({ session, shown }: { session: SheetSession; shown: SheetShown }) {
  const { view } = shown;
  const rows = session.rows.value;
  const mayEdit = isOpenTo(shown);
  const listRows = rows.map(({ row }) => row);
  const recount = session.recount.value;
  const scoring = recount ?? onlyScoring(listRows, view.options.scoring);
  const waiting = session.outbox.entries.value;
  const isHeld = Boolean(waiting[0]?.problem);
  // Fetched now, so that the form can offer its choices without a connection.
  useChoices(view.options.rules);
  const [open, setOpen] = useState<keyof typeof DIALOGS | SheetRow | null>(null);
  const dialog = { session, view, onClose: () => setOpen(null) };
  const Named = typeof open === "string" ? DIALOGS[open] : null;
  const Opened = mayEdit ? CorrectionDialog : LineDetails;

  // The latest line and the sums come into view as the list grows.
  const end = useRef<HTMLParagraphElement>(null);
  const isComplete = rows.length === view.lines;
  useEffect(() => {
    if (isComplete) end.current?.scrollIntoView({ block: "nearest" });
  }, [isComplete && view.lines]);

  const hint = view.lines === 0 ? text.empty : mayEdit ? text.tapToCorrect : text.watching;
  return (
    <ToolFrame
      tool="sheet"
      actions={
        <Button look="small" icon="link" onClick={() => setOpen("share")}>
          {commonText.share}
        </Button>
      }
    >
      <div class="two-columns">
        <section class="paper box list-card">
          <SheetList
            view={view}
            rows={rows}
            recount={recount}
            onOpen={(line) => session.isCurrent(line) && setOpen(line)}
          />
          {waiting.length > 0 && (
            <WaitingLines outbox={session.outbox} wording={refusals} isShut={!mayEdit} />
          )}
          <p ref={end} class="hint screen-only list-end">
            {(mayEdit || !view.next) && hint}
          </p>
          <p class="hint print-only">
            {listText.scoring}: {scoring ? listText.scorings[scoring] : listText.asAgreed}
          </p>
        </section>
        <div class="stack sheet-side">
          {view.bierlachs_lost && <BierlachsEnd view={view} />}
          <div class="screen-only">
            <TotalsChart
              players={view.players}
              columns={columnsFor(view.seated, view.standings)}
              rows={listRows}
            />
          </div>
          <SheetPayments session={session} view={view} />
          <div class="stack screen-only">
            <RecountField
              rows={listRows}
              agreed={view.options.scoring}
              value={session.scoring.value}
              onChange={(chosen) => session.scoreBy(chosen)}
            />
            <ListTools of="sheet" />
            {mayEdit && (
              <div class="pair">
                <Button onClick={() => setOpen("seats")}>{text.seats}</Button>
                <Button onClick={() => setOpen("options")}>{text.options}</Button>
              </div>
            )}
            <Evenings session={session} view={view} />
            {shown.is_owner && view.revision > 0 && (
              <Button look="quiet" onClick={() => setOpen("history")}>
                {text.goBack}
              </Button>
            )}
            <details>
              <summary>
                {rulesText.title}: {rulesName(view.options.rules)}
              </summary>
              <RulesInWords rules={view.options.rules} />
            </details>
          </div>
        </div>
      </div>
      <div class="paper sheet-foot beside screen-only">
        <Upcoming view={view} waiting={waiting} />
        {mayEdit && (
          <Button
            look="primary"
            icon={isHeld ? "warning" : "plus"}
            onClick={() => setOpen("write")}
          >
            {isHeld ? text.check : text.write}
          </Button>
        )}
      </div>
      {Named && <Named {...dialog} />}
      {open && typeof open === "object" && <Opened {...dialog} line={open} />}
    </ToolFrame>
  );
}

function FollowedSheet({ sheet, secret }: { sheet: string; secret?: string }) {
  const session = useMemo(() => new SheetSession(sheet, secret), []);
  // Ask for the group before the sheet, so that a group's sheet never flashes its own settlement.
  useGroupOf("sheet", sheet);
  useEffect(() => session.follow(), []);
  const [shown, failure] = [session.shown.value, session.failure.value];
  if (failure) {
    return (
      <Problem text={explain(failure, refusals)}>
        {session.outbox.entries.value.length > 0 && (
          <WaitingLines outbox={session.outbox} wording={refusals} isShut />
        )}
      </Problem>
    );
  }
  if (!shown) return <main class="lone">{commonText.loading}</main>;
  return <Sheet session={session} shown={shown} />;
}

export function SheetPage({ sheet, secret }: { sheet?: string; secret?: string }) {
  return sheet ? <FollowedSheet sheet={sheet} secret={secret} /> : <StartPage />;
}
