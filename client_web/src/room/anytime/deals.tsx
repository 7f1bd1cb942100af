import listText from "#text/list";
import text from "#text/room/anytime";
import roomText from "#text/room/room";
import watchingText from "#text/room/watching";
import type { BoardLine, GameLine } from "../../generated/protocol";
import { upTo } from "../../platform/ranges";
import { Select } from "../../ui/fields";
import { namesColumn } from "../../ui/headed-table";
import { lazy } from "../../ui/lazy";
import { Pager, usePaging } from "../../ui/pager";
import { points } from "../figures";
import { Name } from "../parts/name";
import { Loading, Panel } from "../parts/panel";
import { Distance, Ranking } from "../parts/ranking";
import { usePage, useRoom } from "../state/context";

const LINES = 25;
const ReplayScreen = lazy(async () => (await import("../../replay/screen")).ReplayScreen);

/** The game's result for the entrant, who always has the first seat. */
function outcomeOf({ kind, scores: [own = 0, ...others] }: GameLine): string {
  if (kind === "passed") return listText.passedIn;
  if (kind === "ramsch") return text.ramsch(points(own));
  return own ? text.declared(points(own)) : text.defended(points(others.find(Boolean) ?? 0));
}

function Played({ table_id, seats: [who], game, distances: [distance = 0] }: BoardLine) {
  const room = useRoom();
  return (
    <tr class={who?.entrant === room.part.entrant ? "own" : ""}>
      <th scope="row" class="who">
        {who && <Name of={who} />}
        <small>{outcomeOf(game)}</small>
        {table_id && <a href={room.href("replay", table_id, game.game)}>{text.replay}</a>}
      </th>
      <Distance of={distance} />
    </tr>
  );
}

/** Everyone's game with one deal, best first. The viewer's own game is added to every page. */
export function Comparison({ game }: { game: number }) {
  const { entrant } = useRoom().part;
  const paging = usePaging(LINES);
  const query = { type: "board_query", series: 1, game } as const;
  const page = usePage({ ...query, ...paging.range, entrant: null });
  const own = usePage({ ...query, limit: 1, entrant })?.lines ?? [];
  if (page?.query.game !== game) return <Loading />;
  const isElsewhere = ({ table, game: played }: BoardLine) =>
    entrant !== null && played.game === game && !page.lines.some((line) => line.table === table);
  return (
    <>
      <Ranking headings={[namesColumn(roomText.name), watchingText.distance]}>
        {[...page.lines, ...own.filter(isElsewhere)].map((line) => (
          <Played key={line.table} {...line} />
        ))}
      </Ranking>
      <Pager {...paging} count={page.count} />
    </>
  );
}

export function Deals({ game }: { game: number }) {
  const room = useRoom();
  const boards = room.part.boards ?? 0;
  const shown = Math.min(game, boards);
  return (
    <Panel title={roomText.boards}>
      {boards > 0 && (
        <>
          <Select
            label={watchingText.deal}
            value={shown}
            options={upTo(boards)}
            show={text.deal}
            onChange={(chosen) => location.replace(room.href("boards", chosen))}
          />
          <Comparison key={shown} game={shown} />
        </>
      )}
      <p class="hint">{boards < room.view.settings.deals ? text.sealed : text.hint}</p>
    </Panel>
  );
}

export function Replay({ table, game }: { table: string; game: number }) {
  const room = useRoom();
  return (
    <ReplayScreen
      game={{ type: "table_game", table, number: game }}
      back={{ href: room.href("boards", game), label: roomText.boards }}
      noAdvice={room.part.boards === room.view.settings.deals ? undefined : text.noAdvice}
    />
  );
}
