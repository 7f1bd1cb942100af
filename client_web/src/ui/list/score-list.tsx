import { Fragment } from "preact";
import type { Options, Player, Row, Standing } from "../../generated/protocol";
import { GAME_BONUS } from "../../generated/rules";
import { contractName, signed } from "../../text/cards";
import { listText as text } from "../../text/list";
import { playerName } from "../../text/names";
import { resultText } from "../../text/result";
import { stakeInWords } from "../../text/terms";
import { GameSign } from "../cards";
import { Icon } from "../icon";

export type Scoring = Options["scoring"];
type Terms = Pick<Row, "scoring" | "stake">;

/** Below more rows than these, the sums need the names again. */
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
  scoring: Scoring;
  /** Set if the standings count every game by this way instead. */
  recount?: Scoring | null;
  /** The number of the deal that is shown as 1. */
  first?: number;
  onlyTotals?: boolean;
  isCorrected?(number: number): boolean;
  /** What the next game counts for, to be named if the last one counted for something else. */
  coming?: Terms;
  onOpen(number: number): void;
}

/** Those seated, in their order, then those who have left. */
export function columnsFor(seated: number[], standings: Standing[]): number[] {
  return [...new Set([...seated, ...standings.map(({ player }) => player)])];
}

export function standingOf(standings: Standing[], player: number): Standing | undefined {
  return standings.find((line) => line.player === player);
}

/** The way by which all the rows were scored, unless it changed. */
export function onlyScoring(rows: Row[], withoutRows: Scoring): Scoring | null {
  const first = rows[0]?.scoring ?? withoutRows;
  return rows.every(({ scoring }) => scoring === first) ? first : null;
}

export function termsInWords({ scoring, stake }: Terms): string {
  return `${text.scorings[scoring]} · ${stakeInWords(stake)}`;
}

function TermsRow({ row, before, list }: { row: Terms; before?: Row; list: ScoreListProps }) {
  if (!before || termsInWords(before) === termsInWords(row)) return null;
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

function GameRow({ row, list }: { row: Row; list: ScoreListProps }) {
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
          {entryOf(row, player, list.recount ?? row.scoring)}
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

type Sum = [label: string, of: (line: Standing) => string, look?: string];

function sums(scoring: Scoring | null, standings: Standing[]): Sum[] {
  const sameGames = standings.every(({ games }) => games === standings[0]?.games);
  const games: Sum[] = sameGames ? [] : [[text.gamesSeated, (line) => `${line.games}`]];
  const bonus = (line: Standing) => (scoring === "seeger-fabian" ? line.bonus : line.bonus_2001);
  const wonLost: Sum = [text.wonLost, (line) => `${line.won}\u00a0:\u00a0${line.lost}`];
  const steps: Sum[] = [
    [text.gamePoints, (line) => signed(line.game_points)],
    wonLost,
    [
      text.gameBonus(GAME_BONUS),
      (line) => signed(line.total - line.game_points - bonus(line), "+"),
    ],
    [text.lossBonus, (line) => signed(bonus(line), "+")],
  ];
  return [
    ...games,
    ...(scoring?.startsWith("seeger") ? steps : [wonLost]),
    [text.total, (line) => signed(line.total), "totals"],
    [text.rank, (line) => `${line.rank}.`],
  ];
}

export function ScoreList(list: ScoreListProps) {
  const { columns, rows, standings } = list;
  const names = columns.map((player) => (
    <th key={player} scope="col" class="entry">
      <span>{playerName(list, player)}</span>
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
          {rows.map((row, index) => (
            <Fragment key={row.number}>
              <TermsRow row={row} before={rows[index - 1]} list={list} />
              <GameRow row={row} list={list} />
            </Fragment>
          ))}
          {list.coming && <TermsRow row={list.coming} before={rows.at(-1)} list={list} />}
        </tbody>
        <tfoot>
          {rows.length > ROWS_ON_A_SCREEN && (
            <tr class="names-again screen-only">
              <td colSpan={3} />
              {names}
            </tr>
          )}
          {sums(list.recount ?? onlyScoring(rows, list.scoring), standings)
            .filter(([, , look]) => !list.onlyTotals || look)
            .map(([label, of, look]) => (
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
      {rows.some((row) => row.stand_ins.length > 0) && <p class="hint">* {text.standIn}</p>}
    </div>
  );
}
