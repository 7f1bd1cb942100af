import listText from "#text/list";
import tableText from "#text/table";
import type { Standing } from "../../generated/protocol";
import { signed } from "../../text/figures";
import { playerName } from "../../text/names";
import { useTable } from "../context";
import { Flags } from "../flags";
import { isInGame } from "../state/view-facts";

export function Standings({ standings }: { standings: Standing[] }) {
  const { view } = useTable();
  const most = Math.max(...standings.map(({ games }) => games));
  return (
    <ol class="standings" aria-label={listText.standings}>
      {standings.map(({ player, rank, total, games }) => {
        const seat = view.seats.findIndex((occupant) => occupant?.player === player);
        return (
          <li key={player}>
            <span>{rank}.</span>
            <span>
              <span class="name">{playerName(view, player)}</span>
              {games < most && <small>{listText.gamesOf(games, most)}</small>}
              {!isInGame(view) && view.seats[seat]?.ready && <small>{tableText.ready}</small>}
              <Flags view={view} seat={seat} />
            </span>
            <b>{signed(total)}</b>
          </li>
        );
      })}
    </ol>
  );
}
