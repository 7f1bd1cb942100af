import type { Player } from "../generated/protocol";
import { partsToTellApart, playerName } from "../text/names";

/** A name on one line. If it is too long, the part that tells it from similar names stays. */
export function PlayerName({ players, player }: { players: Player[]; player: number }) {
  const names = players.map((_, each) => playerName({ players }, each));
  const others = names.filter((_, each) => each !== player);
  const [start, rest] = partsToTellApart(names[player] ?? "", others);
  if (!rest) return <span class="name">{start}</span>;
  return (
    <span class="name in-parts">
      <span>{start}</span>
      <span>{rest}</span>
    </span>
  );
}
