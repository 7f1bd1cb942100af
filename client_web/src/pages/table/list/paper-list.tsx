import type { Row, Standing, View } from "../../../generated/protocol";
import { GAME_BONUS } from "../../../generated/rules";
import { contractName, signed } from "../../../text/cards";
import { listText as text } from "../../../text/list";
import { playerName } from "../../../text/names";
import { resultText } from "../../../text/result";
import { GameSign } from "../../../ui/cards";
import { openSheet, useTable } from "../context";

/** Those seated, in their order, then those who have left. */
export function columnsOf(view: View): number[] {
  const seated = view.seats.flatMap((occupant) => (occupant ? [occupant.player] : []));
  return [...new Set([...seated, ...view.standings.map(({ player }) => player)])];
}

export function standingOf(standings: Standing[], player: number): Standing | undefined {
  return standings.find((line) => line.player === player);
}

function GameCell({ row: { result, number } }: { row: Row }) {
  const name = result ? contractName(result.contract) : text.passedIn;
  const matadors = result?.count.matadors ? text.matadors(result.count.matadors) : "";
  const marks = [result?.contract.hand && "H", result?.contract.ouvert && "O"].filter(Boolean);
  return (
    <button type="button" title={name} onClick={() => openSheet({ name: "review", number })}>
      {result ? <GameSign game={result.contract.game} /> : <span aria-hidden="true">–</span>}
      <span class="unseen">{name}</span>
      <small>
        {matadors} <span aria-hidden="true">{marks.join("")}</span>
      </small>
    </button>
  );
}

/** As on paper, only the declarer's column gets an entry: their game points so far. */
function GameRow({ row, columns, first }: { row: Row; columns: number[]; first: number }) {
  const score = row.result?.score ?? 0;
  return (
    <tr class={row.dealer === row.seated.at(-1) ? "round-ends" : ""}>
      <th scope="row" aria-label={resultText.game(row.number - first + 1)}>
        {row.number - first + 1}
      </th>
      <td>
        <GameCell row={row} />
      </td>
      <td class={score < 0 ? "minus" : ""}>{score !== 0 && signed(score, "+")}</td>
      {columns.map((player) => (
        <td key={player} class="entry">
          {player === row.declarer && signed(standingOf(row.standings, player)?.game_points ?? 0)}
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

function sums(): Sum[] {
  return [
    [text.gamePoints, (line) => signed(line.game_points)],
    [text.wonLost, (line) => `${line.won}\u00a0:\u00a0${line.lost}`],
    [text.gameBonus(GAME_BONUS), (line) => signed(line.total - line.game_points - line.bonus, "+")],
    [text.lossBonus, (line) => signed(line.bonus, "+")],
    [text.total, (line) => signed(line.total), "totals"],
    [text.rank, (line) => `${line.rank}.`],
  ];
}

/** With `recent`, only that many rows and the totals. */
export function PaperList({ recent }: { recent?: number }) {
  const { view, rows } = useTable();
  const shown = rows.all.value.slice(recent ? -recent : 0);
  const columns = columnsOf(view);

  return (
    <div class="list" style={{ "--columns": columns.length }}>
      <table>
        <thead>
          <tr>
            <th scope="col">{text.number}</th>
            <th scope="col">{text.game}</th>
            <th scope="col">{text.value}</th>
            {columns.map((player) => (
              <th key={player} scope="col" class="entry">
                <span>{playerName(view, player)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row) => (
            <GameRow key={row.number} row={row} columns={columns} first={view.first_deal} />
          ))}
        </tbody>
        <tfoot>
          {sums()
            .filter(([, , look]) => !recent || look)
            .map(([label, of, look]) => (
              <tr key={label} class={look}>
                <th scope="row" colSpan={3}>
                  {label}
                </th>
                {columns.map((player) => {
                  const line = standingOf(view.standings, player);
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
      {shown.some((row) => row.stand_ins.length > 0) && <p class="hint">* {text.standIn}</p>}
    </div>
  );
}
