import practiceText from "#text/practice";
import { hrefOf } from "../../state/route";
import { Icon } from "../../ui/icon";
import { useTable } from "../context";

export function AnalysisLink({ number }: { number: number }) {
  const { id, keys, view } = useTable();
  const to = { page: "game", table: id, number: `${number}`, key: keys.known.value.watch } as const;
  // A tournament deals on without waiting, so its table stays open.
  const target = view.tournament ? "_blank" : undefined;
  return (
    <a class="button" href={hrefOf(to)} target={target}>
      <Icon name="chart" />
      {practiceText.analysis}
    </a>
  );
}
