import { useEffect, useState } from "preact/hooks";
import type { Options, Row, Settlement } from "../../../generated/protocol";
import { server } from "../../../net/server";
import { report } from "../../../state/notice";
import { latestFinishedDeal } from "../../../table/reading";
import { listText } from "../../../text/list";
import { stakeInWords } from "../../../text/terms";
import { ListTools } from "../../../ui/list/list-tools";
import { ScoreList } from "../../../ui/list/score-list";
import { TotalsChart } from "../../../ui/list/totals-chart";
import { ScoringField, StakeField } from "../../../ui/rules/terms-fields";
import { openSheet, useTable } from "../context";
import { columnsOf } from "./paper-list";
import { TablePayments } from "./payments";

type Way = Pick<Options, "scoring" | "stake">;

interface Counted extends Way {
  rows: Row[];
  settlement: Settlement | null;
}

async function fetchList(way: Way, first: number, last: number): Promise<Counted | null> {
  const rows: Row[] = [];
  for (;;) {
    const answer = await server.ask({ type: "get_rows", first: first + rows.length, ...way });
    if (answer.type === "error") {
      report(answer.reason);
      return null;
    }
    // Rows beyond the game on screen would give away its end.
    rows.push(...answer.rows.filter(({ number }) => number <= last));
    const isWhole = answer.rows.length === 0 || first + rows.length > last;
    if (isWhole) return { ...way, rows, settlement: answer.settlement ?? null };
  }
}

/** The server does the counting. Until it has answered, the list before stays. */
function useList(way: Way): Counted {
  const { view, rows } = useTable();
  const [fetched, setFetched] = useState<Counted | null>(null);
  const { scoring, stake } = view.options;
  const last = latestFinishedDeal(view);
  useEffect(() => {
    let isWanted = true;
    void fetchList(way, view.first_deal, last).then((list) => isWanted && list && setFetched(list));
    return () => {
      isWanted = false;
    };
  }, [way.scoring, way.stake, view.first_deal, last, view.settlement?.carried.length]);
  return fetched ?? { scoring, stake, rows: rows.all.value, settlement: view.settlement };
}

/** The list in whatever way of scoring, and at whatever stake, the viewer likes. */
export function WholeList() {
  const { view } = useTable();
  const { options, players } = view;
  const [chosen, setChosen] = useState<Partial<Way>>({});
  const way = { scoring: chosen.scoring ?? options.scoring, stake: chosen.stake ?? options.stake };
  const { rows, scoring, stake, settlement } = useList(way);
  const list = { players, columns: columnsOf(view), rows };
  const isOwnWay = scoring === options.scoring;
  return (
    <>
      <div class="fields screen-only">
        <ScoringField
          value={way.scoring}
          onChange={(scoring) => setChosen({ ...chosen, scoring })}
        />
        <StakeField
          value={way.stake}
          isRequired={options.stake !== null}
          onChange={(stake) => setChosen({ ...chosen, stake })}
        />
      </div>
      <p class="print-only">
        {listText.scorings[scoring]} · {stakeInWords(stake)}
      </p>
      <ScoreList
        {...list}
        standings={isOwnWay ? view.standings : (rows.at(-1)?.standings ?? [])}
        scoring={scoring}
        first={view.first_deal}
        onOpen={(number) => openSheet({ name: "review", number })}
      />
      <TablePayments settlement={settlement} />
      <TotalsChart {...list} />
      <ListTools of="table" scoring={scoring} />
    </>
  );
}
