import listText from "#text/list";
import tableText from "#text/table";
import type { Standing } from "../../generated/protocol";
import { signed } from "../../text/figures";
import { PlayerName } from "../../ui/player-name";
import { type Mood, PlayerPortrait } from "../../ui/portrait/portrait";
import { useTable } from "../context";
import { Flags } from "../flags";
import { isInGame } from "../state/view-facts";

interface StandingsProps {
  standings: Standing[];
  moodOf?(player: number): Mood;
}

export function Standings({ standings, moodOf }: StandingsProps) {
  const { view } = useTable();
  const most = Math.max(...standings.map(({ games }) => games));
  return (
    <ol class="standings with-faces" aria-label={listText.standings}>
      {standings.map(({ player, rank, total, games }) => {
        const seat = view.seats.findIndex((occupant) => occupant?.player === player);
        return (
          <li key={player}>
            <span>{rank}.</span>
            <span>
              <PlayerPortrait players={view.players} player={player} mood={moodOf?.(player)} />
              <PlayerName players={view.players} player={player} />
              {games < most && <small>{listText.gamesOf(games, most)}</small>}
              {!isInGame(view) && view.seats[seat]?.ready && <small>{tableText.ready}</small>}
              <Flags view={view} seat={seat} hidesLevel />
            </span>
            <b>{signed(total)}</b>
          </li>
        );
      })}
    </ol>
  );
}
