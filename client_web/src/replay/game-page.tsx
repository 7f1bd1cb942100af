import tableText from "#text/table";
import { hrefOf, type Route } from "../state/route";
import { Keys } from "../table/state/keys";
import { ReplayScreen } from "./screen";

export function GamePage({ route: { table, number, key } }: { route: Route<"game"> }) {
  const toTable = { page: "t", table } as const;
  // Link back with the watch key only if no key is stored, or it would override an invitation.
  const href = hrefOf(new Keys(toTable).toEnter ? toTable : { ...toTable, key });
  const game = { type: "table_game", table, number: Number(number), key } as const;
  return <ReplayScreen game={game} back={{ href, label: tableText.toTable }} />;
}
