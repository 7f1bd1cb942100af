import { Fragment } from "preact";
import text from "#text/list";
import resultText from "#text/result";
import type { Player, Row, Standing } from "../../generated/protocol";
import { GAME_BONUS } from "../../generated/rules";
import type { Scoring } from "../../net/types";
import { contractName } from "../../text/cards";
import { signed } from "../../text/figures";
import { partsToTellApart, playerName } from "../../text/names";
import { stakeInWords } from "../../text/terms";
import { GameSign } from "../cards";
import { Icon } from "../icon";

type Terms = Pick<Row, "scoring" | "stake">;

/** With more rows than this, the names are repeated above the sums. */
const ROWS_ON_A_SCREEN = 8;

export interface ListProps {
  players: Player[];
  /** The players who have a column, in order. */
  columns: number[];
  rows: Row[];
}

interface ScoreListProps extends ListProps {
  standings: Standing[];
  /** What is agreed now. Each row says what was agreed for it. */
  agreed: Terms;
  /** Set if the standings count every game by this scoring instead of the agreed one. */
  recount?: Scoring | null;
  /** The number of the deal that is shown as 1. */
  first?: number;
  /** How many rows from the top are left out. */
  hidden?: number;
  /** Shows only the sums that lead from the entries to the total. */
  isBrief?: boolean;
  isCorrected?(number: number): boolean;
  /** Shows the current terms below the last row, if that row was played on other terms. */
  namesComingTerms?: boolean;
  onOpen(number: number): void;
}

/** Those seated, in their order, then those who have left. */
export function columnsFor(seated: number[], standings: Standing[]): number[] {
  return [...new Set([...seated, ...standings.map(({ player }) => player)])];
}

export function standingOf(standings: Standing[], player: number): Standing | undefined {
  return standings.find((line) => line.player === player);
}

/** The scoring that all rows share, or null if they differ. */
export function onlyScoring(rows: Row[], withoutRows: Scoring): Scoring | null {
  const first = rows[0]?.scoring ?? withoutRows;
  return rows.every(({ scoring }) => scoring === first) ? first : null;
}

export function termsInWords({ scoring, stake }: Terms): string {
  return `${text.scorings[scoring]} · ${stakeInWords(stake)}`;
}

const areSame = (one: Terms, other: Terms) =>
  one.scoring === other.scoring && one.stake === other.stake;

/** Names the terms where they change, and above the first row if any row differs from `agreed`. */
function TermsRow({ row, before, list }: { row: Terms; before?: Row; list: ScoreListProps }) {
  const isKnown = before
    ? areSame(before, row)
    : list.rows.every((each) => areSame(each, list.agreed));
  if (isKnown) return null;
  return (
    <tr class="new-terms">
      <td colSpan={3 + list.columns.length}>{text.fromHere(termsInWords(row))}</td>
    </tr>
  );
}

function GameCell({ row, list }: { row: Row; list: ScoreListProps }) {
  const { result, ramsch, kind, number } = row;
  const others = { game: text.game, ramsch: "Ramsch", passed: text.passedIn };
  const name = result ? contractName(result.contract) : others[kind];
  const matadors = result?.count.matadors ? text.matadors(result.count.matadors) : "";
  const marks = [result?.contract.hand && "H", result?.contract.ouvert && "O"].filter(Boolean);
  const doublings = (result ?? ramsch)?.doublings.filter((each) => each !== "lost").length;
  return (
    <button type="button" title={name} onClick={() => list.onOpen(number)}>
      {result ? (
        <GameSign game={result.contract.game} />
      ) : (
        <span class="sign initial" aria-hidden="true">
          {{ game: "·", ramsch: "R", passed: "–" }[kind]}
        </span>
      )}
      <span class="unseen">{name}</span>
      <small>
        {matadors} <span aria-hidden="true">{marks.join("")}</span>
        {doublings ? <b> ×{2 ** doublings}</b> : null}
      </small>
      {list.isCorrected?.(number) && (
        <span class="corrected" role="img" aria-label={text.corrected}>
          <Icon name="pen" />
        </span>
      )}
    </button>
  );
}

/** As on paper, only those who scored get an entry: their points so far. */
function entryOf(row: Row, player: number, scoring: Scoring): string | null {
  const own = row.scores[row.playing.indexOf(player)];
  const line = standingOf(row.standings, player);
  if (own === undefined || !line) return null;
  if (scoring !== "bierlachs") return own ? signed(line.game_points) : null;
  const isCharged = own < 0 || (own === 0 && row.scores.some((score) => score > 0));
  return isCharged ? signed(line.minus_points) : null;
}

/** The entry in a list of mixed scorings: the new total, the only sum that spans them all. */
function newTotalOf(row: Row, before: Row | undefined, player: number): string | null {
  const totalAfter = (each?: Row) => standingOf(each?.standings ?? [], player)?.total ?? 0;
  return totalAfter(row) === totalAfter(before) ? null : signed(totalAfter(row));
}

interface GameRowProps {
  row: Row;
  before?: Row;
  /** Null if the list's games count in different ways. */
  scoring: Scoring | null;
  list: ScoreListProps;
}

function GameRow({ row, before, scoring, list }: GameRowProps) {
  const score = row.scores.find(Boolean) ?? 0;
  const number = row.number - (list.first ?? 1) + 1;
  return (
    <tr class={row.dealer === row.seated.at(-1) ? "round-ends" : ""}>
      <th scope="row" aria-label={resultText.game(number)}>
        {number}
      </th>
      <td>
        <GameCell row={row} list={list} />
      </td>
      <td class={score < 0 ? "minus" : ""}>{score !== 0 && signed(score, "+")}</td>
      {list.columns.map((player) => (
        <td key={player} class="entry">
          {scoring ? entryOf(row, player, scoring) : newTotalOf(row, before, player)}
          {row.stand_ins.includes(player) && (
            <span role="img" aria-label={text.standIn}>
              *
            </span>
          )}
        </td>
      ))}
    </tr>
  );
}

/** Whether someone with few games is ranked behind a lower total. Standings come best first. */
function isOutOfOrder(standings: Standing[]): boolean {
  return standings.some((line, place) => line.total > (standings[place - 1] ?? line).total);
}

type Sum = [label: string, of: (line: Standing) => string, look?: string];

function sums(scoring: Scoring | null, standings: Standing[], isBrief = false): Sum[] {
  const sameGames = standings.every(({ games }) => games === standings[0]?.games);
  const games: Sum[] = sameGames ? [] : [[text.gamesSeated, (line) => `${line.games}`]];
  const bonus = (line: Standing) => (scoring === "seeger-fabian" ? line.bonus : line.bonus_2001);
  const wonLost: Sum = [text.wonLost, (line) => `${line.won}\u00a0:\u00a0${line.lost}`];
  const steps: Sum[] = [
    [
      text.gameBonus(GAME_BONUS),
      (line) => signed(line.total - line.game_points - bonus(line), "+"),
    ],
    [text.lossBonus, (line) => signed(bonus(line), "+")],
  ];
  const points: Sum = [text.gamePoints, (line) => signed(line.game_points)];
  const total: Sum = [text.total, (line) => signed(line.total), "totals"];
  const hasSteps = scoring?.startsWith("seeger");
  // Without the steps, the total would not follow from the entries above it.
  if (isBrief) return hasSteps && standings.length > 0 ? [...steps, total] : [total];
  return [
    ...games,
    ...(hasSteps ? [points, wonLost, ...steps] : [wonLost]),
    total,
    [text.rank, (line) => `${line.rank}.`],
  ];
}

/** A column shows few letters, so a start that is shared with another column is left out. */
function headingOf(players: Player[], columns: number[], player: number): string {
  const nameOf = (each: number) => playerName({ players }, each);
  const others = columns.filter((each) => each !== player).map(nameOf);
  const [start, rest] = partsToTellApart(nameOf(player), others);
  const letters = [...start];
  return rest && letters.length > 6 ? `${letters.slice(0, 3).join("")}… ${rest}` : start + rest;
}

export function ScoreList(list: ScoreListProps) {
  const { columns, rows, standings, agreed, hidden = 0 } = list;
  const scoring = list.recount ?? onlyScoring(rows, agreed.scoring);
  const shown = rows.slice(hidden);
  const names = columns.map((player) => (
    <th key={player} scope="col" class="entry">
      <span>{headingOf(list.players, columns, player)}</span>
    </th>
  ));
  return (
    <div class="list" style={{ "--columns": columns.length }}>
      <table>
        <thead>
          <tr>
            <th scope="col">{text.number}</th>
            <th scope="col">{text.game}</th>
            <th scope="col">{text.value}</th>
            {names}
          </tr>
        </thead>
        <tbody>
          {shown.map((row, index) => {
            const shared = { row, before: rows[hidden + index - 1], list };
            return (
              <Fragment key={row.number}>
                <TermsRow {...shared} />
                <GameRow {...shared} scoring={scoring} />
              </Fragment>
            );
          })}
          {list.namesComingTerms && <TermsRow row={agreed} before={rows.at(-1)} list={list} />}
        </tbody>
        <tfoot>
          {shown.length > ROWS_ON_A_SCREEN && (
            <tr class="names-again screen-only">
              <td colSpan={3} />
              {names}
            </tr>
          )}
          {sums(scoring, standings, list.isBrief).map(([label, of, look]) => (
            <tr key={label} class={look}>
              <th scope="row" colSpan={3}>
                {label}
              </th>
              {columns.map((player) => {
                const line = standingOf(standings, player);
                return (
                  <td key={player} class="entry">
                    {line ? of(line) : "–"}
                  </td>
                );
              })}
            </tr>
          ))}
        </tfoot>
      </table>
      {!list.isBrief && !scoring && <p class="hint">{text.mixedScoring}</p>}
      {!list.isBrief && isOutOfOrder(standings) && <p class="hint">{text.fewGames}</p>}
      {shown.some((row) => row.stand_ins.length > 0) && <p class="hint">* {text.standIn}</p>}
    </div>
  );
}
