import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { SheetRow, SheetShown, SheetView } from "../../generated/protocol";
import { server } from "../../net/server";
import { SheetSession } from "../../sheet/session";
import { commonText, listed } from "../../text/common";
import { upcomingInWords } from "../../text/doublings";
import { rulesText } from "../../text/house-rules";
import { listText } from "../../text/list";
import { playerName } from "../../text/names";
import { sheetText as text } from "../../text/sheet";
import { explainOnSheet } from "../../text/sheet-refusals";
import { Button } from "../../ui/button";
import { ListTools } from "../../ui/list/list-tools";
import { columnsFor } from "../../ui/list/score-list";
import { Payments } from "../../ui/list/settlement";
import { TotalsChart } from "../../ui/list/totals-chart";
import { Problem } from "../../ui/problem";
import { RulesInWords } from "../../ui/rules/in-words";
import { rulesName } from "../../ui/rules/rule-sets";
import { ScoringField } from "../../ui/rules/terms-fields";
import { OptionsDialog, SeatsDialog, ShareDialog } from "./dialogs";
import { Evenings } from "./evenings";
import { ToolFrame } from "./frame";
import { LineDetails, LineDialog } from "./line-dialog";
import { SheetList } from "./list";
import { StartPage } from "./start";

const DIALOGS = {
  write: LineDialog,
  seats: SeatsDialog,
  options: OptionsDialog,
  share: ShareDialog,
};
const STRETCHES_NAMED = 3;

function Upcoming({ view }: { view: SheetView }) {
  const named = upcomingInWords(view.upcoming.slice(0, STRETCHES_NAMED), view.options.rules);
  const more = view.upcoming.length > STRETCHES_NAMED ? " …" : "";
  return (
    <p role="status">
      <b class="name">{view.next ? text.closed : text.deals(playerName(view, view.dealer))}</b>
      <small>{named + more}</small>
    </p>
  );
}

function BierlachsEnd({ view }: { view: SheetView }) {
  const last = view.standings.filter(({ total }) => total === view.standings.at(-1)?.total);
  const names = listed(last.map(({ player }) => playerName(view, player)));
  return <p class="count">{text.bierlachsLost(names)}</p>;
}

function Sheet({ session, shown }: { session: SheetSession; shown: SheetShown }) {
  const { view } = shown;
  const rows = session.rows.value;
  const mayEdit = shown.may_write && !view.next;
  const scoring = session.scoring.value ?? view.options.scoring;
  const [open, setOpen] = useState<keyof typeof DIALOGS | SheetRow | null>(null);
  const dialog = { session, view, onClose: () => setOpen(null) };
  const Named = typeof open === "string" ? DIALOGS[open] : null;
  const Opened = mayEdit ? LineDialog : LineDetails;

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
          {text.share}
        </Button>
      }
    >
      <div class="two-columns">
        <section class="paper panel-card list-card">
          <SheetList
            view={view}
            rows={rows}
            scoring={session.scoring.value ?? undefined}
            onOpen={(line) => session.isCurrent(line) && setOpen(line)}
          />
          <p ref={end} class="hint screen-only list-end">
            {!view.next && hint}
          </p>
          <p class="hint print-only">
            {listText.scoring}: {listText.scorings[scoring]}
          </p>
        </section>
        <div class="stack sheet-side">
          {view.bierlachs_lost && <BierlachsEnd view={view} />}
          <div class="screen-only">
            <TotalsChart
              players={view.players}
              columns={columnsFor(view.seated, view.standings)}
              rows={rows.map(({ row }) => row)}
            />
          </div>
          {view.settlement && <Payments players={view.players} settlement={view.settlement} />}
          <div class="stack screen-only">
            <ScoringField value={scoring} onChange={(chosen) => session.scoreBy(chosen)} />
            <ListTools of="sheet" />
            {mayEdit && (
              <div class="pair">
                <Button onClick={() => setOpen("seats")}>{text.seats}</Button>
                <Button onClick={() => setOpen("options")}>{text.options}</Button>
              </div>
            )}
            <Evenings session={session} view={view} />
            <details>
              <summary>
                {rulesText.title}: {rulesName(view.options.rules)}
              </summary>
              <RulesInWords rules={view.options.rules} />
            </details>
          </div>
        </div>
      </div>
      <div class="paper sheet-foot screen-only">
        <Upcoming view={view} />
        {mayEdit && (
          <Button look="primary" icon="plus" onClick={() => setOpen("write")}>
            {text.write}
          </Button>
        )}
      </div>
      {Named && <Named {...dialog} />}
      {open && typeof open === "object" && <Opened {...dialog} line={open} />}
    </ToolFrame>
  );
}

function FollowedSheet({ sheet, secret }: { sheet: string; secret: string }) {
  const session = useMemo(() => new SheetSession(sheet, secret), []);
  useEffect(() => server.subscribe(session), []);
  const [shown, failure] = [session.shown.value, session.failure.value];
  if (failure) return <Problem text={explainOnSheet(failure)} />;
  if (!shown) return <main class="lone">{commonText.loading}</main>;
  return <Sheet session={session} shown={shown} />;
}

export function SheetPage({ sheet, secret }: { sheet?: string; secret?: string }) {
  return sheet && secret ? <FollowedSheet sheet={sheet} secret={secret} /> : <StartPage />;
}
