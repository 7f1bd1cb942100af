import practiceText from "#text/practice";
import { hrefOf } from "../../state/route";
import { Icon } from "../../ui/icon";
import { useTable } from "../context";

export function AnalysisLink({ number }: { number: number }) {
  const { id, keys, view } = useTable();
  const game = { type: "table_game", table: id, number, key: keys.known.value.watch } as const;
  // A tournament deals on without waiting, so its table stays open.
  const target = view.tournament ? "_blank" : undefined;
  return (
    <a class="button" href={hrefOf({ page: "game", game })} target={target}>
      <Icon name="chart" />
      {practiceText.analysis}
    </a>
  );
}
