import listText from "#text/list";
import text from "#text/room/lists";
import type { GameLine, ListPage, Named } from "../../generated/protocol";
import { dotted } from "../../text/common";
import { partsToTellApart } from "../../text/names";
import { Button } from "../../ui/button";
import { HeadedTable } from "../../ui/headed-table";
import { points } from "../figures";
import { Name, Typed } from "../parts/name";

/** A name of up to this many letters fits a column's heading on any phone. */
const NEVER_CUT = 12;

/** The part that tells a long name from a similar one gets its own line, where it is not cut off. */
function ColumnName({ of, among }: { of: Named; among: Named[] }) {
  const others = among.filter((other) => other !== of).map(({ name }) => name);
  const [start, rest] = partsToTellApart(of.name, others);
  if (!rest || of.name.length <= NEVER_CUT) return <Name of={of} />;
  return (
    <>
      <Typed text={start} />
      <Typed text={rest} />
    </>
  );
}

function Score({ game, entrant }: { game: GameLine; entrant: number }) {
  const seat = game.seated.indexOf(entrant);
  const score = game.scores[seat] ?? 0;
  return (
    <td class={score < 0 ? "minus" : ""}>
      {score !== 0 && (game.struck ? <s>{points(score)}</s> : points(score))}
      {game.absent.includes(seat) && <small>{text.absent}</small>}
    </td>
  );
}

interface ListTableProps {
  list: ListPage;
  /** Given to those who may correct a game. */
  onCorrect?(game: GameLine): void;
}

export function ListTable({ list: { players, games }, onCorrect }: ListTableProps) {
  const sums: [string, (column: ListPage["players"][number]) => string][] = [
    [listText.gamePoints, ({ game_points }) => points(game_points)],
    [listText.wonLost, ({ won, lost }) => `${won} : ${lost}`],
    [listText.total, ({ total }) => points(total)],
  ];
  const names = players.map((player) => ({ children: <ColumnName of={player} among={players} /> }));
  return (
    <div class="table-list-frame">
      <HeadedTable
        class="table-list"
        style={{ "--columns": players.length }}
        headings={[listText.game, ...names]}
      >
        <tbody>
          {games.map((game) => (
            <tr key={game.game}>
              <th scope="row">
                {onCorrect ? (
                  <Button
                    look="small"
                    aria-label={text.correct(game.game)}
                    onClick={() => onCorrect(game)}
                  >
                    {game.game}
                  </Button>
                ) : (
                  game.game
                )}
                <small>
                  {dotted(
                    game.kind === "passed" && listText.passedIn,
                    game.kind === "ramsch" && text.ramsch,
                    game.corrected && listText.corrected,
                    game.struck && text.struck,
                  )}
                </small>
              </th>
              {players.map(({ entrant }) => (
                <Score key={entrant} game={game} entrant={entrant} />
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          {sums.map(([title, cell]) => (
            <tr key={title}>
              <th scope="row">{title}</th>
              {players.map((player) => (
                <td key={player.entrant}>{cell(player)}</td>
              ))}
            </tr>
          ))}
        </tfoot>
      </HeadedTable>
    </div>
  );
}
