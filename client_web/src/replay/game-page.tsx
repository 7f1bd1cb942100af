import tableText from "#text/table";
import type { TableGame } from "../generated/protocol";
import { hrefOf } from "../state/route";
import { Keys } from "../table/state/keys";
import { ReplayScreen } from "./screen";

export function GamePage({ game }: { game: TableGame }) {
  const table = { page: "t", table: game.table } as const;
  // The watch key must not take the place of an invitation that this browser has.
  const key = new Keys(table).toEnter ? undefined : (game.key ?? undefined);
  const back = { href: hrefOf({ ...table, key }), label: tableText.toTable };
  return <ReplayScreen game={game} back={back} />;
}
