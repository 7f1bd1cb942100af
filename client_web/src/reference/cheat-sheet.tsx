import text from "#text/cheat-sheet";
import listText from "#text/list";
import type { Card } from "../generated/protocol";
import {
  BASE_VALUES,
  BID_VALUES,
  FIGURES,
  NULL_VALUES,
  ORDER_IN,
  RANK_POINTS,
  TRUMPS_IN,
} from "../generated/rules";
import { cardNames, contractName, gameName, type Rank, rankName } from "../text/cards";
import { Box } from "../ui/box";
import { Button } from "../ui/button";
import { GameSign } from "../ui/cards";
import { Chips, Definitions } from "../ui/definitions";
import { HeadedTable } from "../ui/headed-table";
import { ToolFrame } from "../ui/tool-frame";

const GAMES = Object.keys(BASE_VALUES) as (keyof typeof BASE_VALUES)[];
const COUNTING = (Object.keys(RANK_POINTS) as Rank[]).filter((rank) => RANK_POINTS[rank] > 0);
const ONLY_NULL: number[] = NULL_VALUES.map(({ value }) => value);

function ranksIn(order: readonly Card[]): string {
  const plain = order.filter((card) => card[0] === "H");
  return plain.map((card) => rankName(card[1] as Rank)).join(", ");
}

function Values() {
  const factors = FIGURES.values.grand.map((value) => `×${value / BASE_VALUES.grand}`);
  return (
    <HeadedTable class="value-table" headings={[text.base, ...factors]}>
      <tbody>
        {GAMES.map((game) => (
          <tr key={game}>
            <th scope="row">
              <GameSign game={game} /> <span class="game-name">{gameName(game)}</span>{" "}
              <b>{BASE_VALUES[game]}</b>
            </th>
            {FIGURES.values[game].map((value) => (
              <td key={value}>{value}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </HeadedTable>
  );
}

export function CheatSheetPage() {
  const orders = [
    [text.trumps, `${cardNames(TRUMPS_IN.grand)}; ${text.thenSuit}`],
    [text.suits, ranksIn(ORDER_IN.grand.slice(TRUMPS_IN.grand.length))],
    [gameName("null"), ranksIn(ORDER_IN.null)],
  ];
  const printButton = (
    <Button look="small" icon="print" onClick={() => print()}>
      {listText.print}
    </Button>
  );
  return (
    <ToolFrame tool="cheat-sheet" actions={printButton}>
      <div class="cheat-sheet">
        <Box title={text.courseTitle}>
          <Definitions terms={text.course} />
        </Box>
        <Box title={text.cardsTitle}>
          <Chips of={COUNTING.map((rank) => [rankName(rank), RANK_POINTS[rank]])} />
          <Definitions terms={orders} />
        </Box>
        <Box title={text.valueTitle}>
          <p>{text.matadors}</p>
          <p>{text.levels}</p>
          <Values />
          <Chips of={NULL_VALUES.map(({ contract, value }) => [contractName(contract), value])} />
        </Box>
        <Box title={text.ladderTitle}>
          <ol class="bid-ladder">
            {BID_VALUES.map((bid) => (
              <li key={bid}>{ONLY_NULL.includes(bid) ? <u>{bid}</u> : bid}</li>
            ))}
          </ol>
          <small>{text.onlyNull}</small>
        </Box>
        <Box title={text.listTitle}>
          <Definitions terms={text.list} />
        </Box>
      </div>
      <p class="hint">{text.source}</p>
    </ToolFrame>
  );
}
