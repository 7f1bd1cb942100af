import practiceText from "#text/practice";
import { hrefOf } from "../../state/route";
import { LinkButton } from "../../ui/button";
import { useTable } from "../context";

export function AnalysisLink({ number }: { number: number }) {
  const { id, keys, view } = useTable();
  if (view.tournament?.anytime && view.phase !== "finished") return null;
  const to = { page: "game", table: id, number: `${number}`, key: keys.known.value.watch } as const;
  // A tournament deals without waiting, so the analysis opens in a new tab.
  const target = view.tournament ? "_blank" : undefined;
  return (
    <LinkButton href={hrefOf(to)} target={target} icon="chart">
      {practiceText.analysis}
    </LinkButton>
  );
}
