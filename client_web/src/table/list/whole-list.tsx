import { useState } from "preact/hooks";
import text from "#text/list";
import type { Row, Series, Settlement, View } from "../../generated/protocol";
import type { Scoring } from "../../net/types";
import { type Ask, useFetched } from "../../net/use-answer";
import { ledgerHere } from "../../state/group-here";
import { accepted } from "../../state/notice";
import { Select } from "../../ui/fields";
import { ListTools } from "../../ui/list/list-tools";
import { RecountField } from "../../ui/list/recount-field";
import { columnsFor, ScoreList, termsInWords } from "../../ui/list/score-list";
import { Payments } from "../../ui/list/settlement";
import { TotalsChart } from "../../ui/list/totals-chart";
import { StakeField } from "../../ui/rules/terms-fields";
import { openDialog, useTable } from "../context";
import { latestFinishedDeal } from "../state/view-facts";
import { columnsOf } from "./paper-list";
import { SettleUp } from "./payments";

/** What the viewer has chosen. Null means the table's own scoring or stake. */
interface Wanted {
  series: number;
  scoring: Scoring | null;
  stake: number | null;
}

interface Counted {
  wanted: Wanted;
  series: Series;
  rows: Row[];
  settlement: Settlement | null;
}

async function fetchList(ask: Ask, wanted: Wanted, last: number): Promise<Counted | null> {
  const rows: Row[] = [];
  for (;;) {
    const first = (rows.at(-1)?.number ?? 0) + 1;
    const answer = accepted(await ask({ type: "get_rows", first, ...wanted }));
    if (!answer?.series) return null;
    const { series, settlement } = answer;
    // Rows beyond the game on screen would give away its end.
    rows.push(...answer.rows.filter(({ number }) => number <= last));
    const reached = answer.rows.at(-1)?.number ?? last;
    if (reached >= Math.min(last, series.last_deal)) return { wanted, series, rows, settlement };
  }
}

/** The server computes the list. The previous list stays on screen until the answer arrives. */
function useList(wanted: Wanted): Counted {
  const { view, rows } = useTable();
  const last = latestFinishedDeal(view);
  const { settlement, options, standings, first_deal, series: number } = view;
  const inputs = [wanted, last, number, view.offers_id];
  const fetched = useFetched((ask) => fetchList(ask, wanted, last), inputs).latest;
  const series = { number, first_deal, last_deal: last, options, standings, settlement };
  const asAgreed = { series: number, scoring: null, stake: null };
  return fetched ?? { wanted: asAgreed, series, rows: rows.all.value, settlement };
}

/** Just after a rematch, the list that people look for is the one before. */
function latestWithGames(view: View): number {
  return view.phase === "waiting" ? Math.max(view.series - 1, 1) : view.series;
}

/** Any of the table's lists, by whatever way of scoring the viewer likes. */
export function WholeList({ first }: { first?: number }) {
  const { view } = useTable();
  const { players } = view;
  const [wanted, setWanted] = useState<Wanted>({
    series: first ?? latestWithGames(view),
    scoring: null,
    stake: null,
  });
  const { series, rows, settlement, ...counted } = useList(wanted);
  const { scoring: recount, stake } = counted.wanted;
  const isCurrent = series.number === view.series;
  const standings = rows.at(-1)?.standings ?? [];
  const columns = isCurrent ? columnsOf(view) : columnsFor(rows.at(-1)?.seated ?? [], standings);
  const list = { players, columns, rows };
  const agreed = rows[0] ?? series.options;
  return (
    <>
      <div class="fields screen-only">
        {view.series > 1 && (
          <Select
            label={text.series}
            value={wanted.series}
            options={Array.from({ length: view.series }, (_, index) => view.series - index)}
            show={text.seriesNumber}
            onChange={(series) => setWanted({ ...wanted, series, stake: null })}
          />
        )}
        <RecountField
          rows={rows}
          agreed={series.options.scoring}
          value={wanted.scoring}
          onChange={(scoring) => setWanted({ ...wanted, scoring })}
        />
        {!series.settlement && (
          <StakeField value={wanted.stake} onChange={(stake) => setWanted({ ...wanted, stake })} />
        )}
      </div>
      <p class="print-only">
        {termsInWords({ scoring: recount ?? agreed.scoring, stake: stake ?? agreed.stake })}
      </p>
      <ScoreList
        {...list}
        standings={standings}
        agreed={view.options}
        recount={recount}
        first={series.first_deal}
        onOpen={(number) => openDialog({ name: "review", number })}
      />
      {settlement && <Payments players={players} settlement={settlement} />}
      {series.settlement && recount && <p class="hint">{text.moneyAsAgreed}</p>}
      {!isCurrent &&
        ledgerHere.value !== "group" &&
        Boolean(series.settlement?.payments.length) && <p>{text.carriedOn}</p>}
      {isCurrent && <SettleUp />}
      <TotalsChart {...list} />
      <ListTools of="table" series={series.number} scoring={recount ?? undefined} />
    </>
  );
}
