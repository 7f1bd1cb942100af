import listText from "#text/list";
import anytimeText from "#text/room/anytime";
import roomText from "#text/room/room";
import text from "#text/room/watching";
import type { StandingLine, StandingsPage } from "../../generated/protocol";
import { categoryName } from "../../text/club";
import { dotted } from "../../text/common";
import { money } from "../../text/figures";
import { isolated, safeName } from "../../text/names";
import { namesColumn } from "../../ui/headed-table";
import { points } from "../figures";
import { Name } from "../parts/name";
import { Ranking } from "../parts/ranking";
import { useRoom } from "../state/context";

const MOST_SERIES_COLUMNS = 6;

/** A formatter for totals: two decimals where deals are compared, otherwise none. */
export function useTotals(): (total: number) => string {
  const isDuplicate = ["duplicate", "anytime"].includes(useRoom().view.settings.format);
  return (total) => points(total, isDuplicate ? 2 : 0);
}

interface Column {
  title: string;
  cell(line: StandingLine): string;
  isSum?: boolean;
}

function rankIn(category: string | null, line: StandingLine): number {
  return line.categories.find((each) => each.category === category)?.rank ?? line.rank;
}

/** The line's places in the rankings other than the one that is shown. */
function otherRanks(shown: string | null, line: StandingLine): string[] {
  const others = [null, ...line.categories.map(({ category }) => category)].filter(
    (category) => line.placed && category !== shown,
  );
  return others.map(
    (each) => `${each === null ? text.overall : categoryName(each)}:\u00a0${rankIn(each, line)}.`,
  );
}

interface RemarksProps {
  line: StandingLine;
  category: string | null;
  extras: Column[];
}

function Remarks({ line, category, extras }: RemarksProps) {
  const room = useRoom();
  const { phase, series } = room.view;
  const remarks = dotted(
    line.team && safeName(line.team),
    isolated(line.club),
    ...otherRanks(category, line),
    line.penalty !== 0 && text.penalty(points(line.penalty)),
    line.absent > 0 && text.absent(line.absent),
    room.isAnytime && !line.placed && line.games > 0 && anytimeText.unfinished(line.games),
    !line.placed && (line.games > 0 ? text.unplaced : phase === "finished" && text.noGame),
  );
  const figures = extras.map(({ title, cell }) => cell(line) && `${title}\u00a0${cell(line)}`);
  return (
    <>
      {phase === "playing" && !room.isAnytime && line.table !== null && (
        <a href={room.href("visit", series, line.table)}>{roomText.table(line.table)}</a>
      )}
      {remarks && <small>{remarks}</small>}
      <small class="when-narrow">{dotted(...figures)}</small>
    </>
  );
}

interface StandingsTableProps extends Pick<StandingsPage, "lines" | "final"> {
  query: Pick<StandingsPage["query"], "category">;
  /** For the projector, where the names need the space: only the total and the prize. */
  isBrief?: boolean;
}

/** On a narrow screen, the money goes under the name and the other details are left out. */
export function StandingsTable({ lines, final, query, isBrief }: StandingsTableProps) {
  const category = query.category ?? null;
  const { view, part } = useRoom();
  const total = useTotals();
  const seriesShown = view.series > 1 && view.series <= MOST_SERIES_COLUMNS ? view.series : 0;
  const amount = (cents: number) => (cents > 0 ? money(cents) : "");
  const amounts: Column[] = [];
  // Beside a category's ranks, the overall prize would read as a second one.
  const hasMoney = final && category === null;
  if (hasMoney && !isBrief && view.fees.some((fees) => fees.lost_game_fees.length > 0)) {
    amounts.push({ title: text.fees, cell: (line) => amount(line.lost_game_fees) });
  }
  if (hasMoney && view.settings.prize_shares.length > 0) {
    amounts.push({ title: text.prize, cell: (line) => amount(line.prize) });
  }
  const details: Column[] = [
    ...Array.from({ length: seriesShown }, (_, index) => ({
      title: roomText.series(index + 1),
      cell: (line: StandingLine) => total(line.by_series[index] ?? 0),
    })),
    { title: listText.wonLost, cell: ({ won, lost }) => `${won} : ${lost}` },
  ];
  const columns: Column[] = [
    ...(isBrief ? [] : details),
    { title: listText.total, cell: (line) => total(line.total), isSum: true },
    ...amounts,
  ];
  const headings = columns.map(({ title, isSum }) =>
    isSum ? title : { class: "when-wide", children: title },
  );
  return (
    <Ranking headings={[text.rank, namesColumn(roomText.name), ...headings]}>
      {lines.map((line) => (
        <tr key={line.entrant} class={line.entrant === part.entrant ? "own" : ""}>
          <td>{line.placed ? `${rankIn(category, line)}.` : "–"}</td>
          <th scope="row" class="who">
            <Name of={line} />
            <Remarks line={line} category={category} extras={amounts} />
          </th>
          {columns.map(({ title, cell, isSum }) => (
            <td key={title} class={isSum ? "sum" : "when-wide"}>
              {cell(line)}
            </td>
          ))}
        </tr>
      ))}
    </Ranking>
  );
}
