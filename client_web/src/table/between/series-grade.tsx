import { useState } from "preact/hooks";
import text from "#text/practice";
import { Button } from "../../ui/button";
import { lazy } from "../../ui/lazy";
import { useTable } from "../context";

const SeriesGrade = lazy(async () => (await import("../../coach/series")).SeriesGrade, {
  isPart: true,
});

/** Grading takes the server's time, so it starts only for those who want it. */
export function GradeOffer() {
  const { id, view, rows } = useTable();
  const [isWanted, setIsWanted] = useState(false);
  const player = view.seats[view.seat ?? -1]?.player ?? -1;
  const played = rows.all.value;
  const hasPlayed = played.some(
    (row) => row.playing.includes(player) && !row.stand_ins.includes(player),
  );
  // In duplicate, other tables may have yet to play the last deal.
  if (view.phase !== "finished" || view.tournament?.held || !hasPlayed) return null;
  // Links open a new tab: a player who left the tournament's page would miss the next series.
  const target = view.tournament && !view.tournament.anytime ? "_blank" : undefined;
  if (isWanted) return <SeriesGrade table={id} rows={played} player={player} target={target} />;
  return (
    <Button icon="bulb" onClick={() => setIsWanted(true)}>
      {text.gradeSeries}
    </Button>
  );
}
