import listText from "#text/list";
import text from "#text/room/lists";
import roomText from "#text/room/room";
import type { TableLine } from "../../generated/protocol";
import { GAME_BONUS } from "../../generated/rules";
import { upTo } from "../../platform/ranges";
import { dotted } from "../../text/common";
import { Name, Typed } from "../parts/name";
import { useRoom } from "../state/context";

function cells(count: number, look?: string) {
  return upTo(count).map((cell) => <td key={cell} class={cell === 1 ? look : undefined} />);
}

/** A list to fill in by hand, laid out like the clubs' own. */
export function BlankList({ line, series }: { line: TableLine; series: number }) {
  const { view } = useRoom();
  const { seats, table, of_games } = line;
  const gameColumns = [text.baseValue, text.matadors, ...text.extras];
  const sums = [
    listText.gamePoints,
    listText.gameBonus(GAME_BONUS),
    listText.lossBonus,
    listText.total,
    text.signature,
  ];
  return (
    <section class="blank-list">
      <header>
        <Typed text={view.name} />
        <h2>{dotted(roomText.series(series), roomText.table(table))}</h2>
      </header>
      <table>
        <colgroup>
          <col span={gameColumns.length + 1} class="tick" />
          <col span={2} class="worth-column" />
          {seats.flatMap(({ entrant }) => [
            <col key={entrant} />,
            <col key={`${entrant} games`} span={2} class="tick" />,
          ])}
        </colgroup>
        <thead>
          <tr>
            {[listText.number, ...gameColumns].map((title, column) => (
              <th key={column} rowSpan={2} class="upright">
                <span>{title}</span>
              </th>
            ))}
            <th colSpan={2} class="opens">
              {listText.value}
            </th>
            {seats.map((who, seat) => (
              <th key={who.entrant} colSpan={3} class="opens">
                <small>{roomText.seat(seat + 1)}</small>
                <Name of={who} />
              </th>
            ))}
          </tr>
          <tr>
            <th class="opens">+</th>
            <th>−</th>
            {seats.flatMap(({ entrant }) =>
              text.playerColumns.map((title, column) => (
                <th key={`${entrant} ${title}`} class={column === 0 ? "opens" : "upright"}>
                  <span>{title}</span>
                </th>
              )),
            )}
          </tr>
        </thead>
        <tbody>
          {upTo(of_games).map((game) => (
            <tr key={game} class={game % seats.length === 0 ? "round-ends" : ""}>
              <th scope="row">{game}</th>
              {cells(gameColumns.length)}
              {cells(2, "opens")}
              {seats.map(() => cells(3, "opens"))}
            </tr>
          ))}
          {sums.map((title, row) => (
            <tr key={title} class="sums">
              <th scope="row" colSpan={gameColumns.length + 3}>
                {title}
              </th>
              {seats.map(({ entrant }) =>
                row === 0 ? cells(3, "opens") : <td key={entrant} colSpan={3} class="opens" />,
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
