import { useMemo } from "preact/hooks";
import practiceText from "#text/practice";
import text from "#text/result";
import tableText from "#text/table";
import type { Review, Row } from "../../generated/protocol";
import { countForBest } from "../../table-setup/against-computers";
import { listed } from "../../text/common";
import { signed } from "../../text/figures";
import { playerName, seatName } from "../../text/names";
import { explain } from "../../text/refusals";
import { bonusInWords } from "../../text/result";
import { Button } from "../../ui/button";
import { Scroller } from "../../ui/dialog";
import { GroupLinks, IntoGroupLink } from "../../ui/group-links";
import { useAutoFocus } from "../../ui/hooks";
import { standingOf } from "../../ui/list/score-list";
import type { Mood } from "../../ui/portrait/portrait";
import { useTable } from "../context";
import { Flags } from "../flags";
import { Chart } from "../list/chart";
import { TablePayments } from "../list/payments";
import { Standings } from "../list/standings";
import { Offer } from "../offer";
import { Requests } from "../requests";
import { sayingInWords } from "../state/sayings";
import { isAlone } from "../state/view-facts";
import { awaitedSeats } from "../state/waiting";
import { FailedCheck } from "./fairness";
import { Invitation } from "./links";
import { GameReview } from "./review";
import { Seating, SitDown } from "./seating";
import { GradeOffer } from "./series-grade";

/** A player with a score is glad if it is positive, else glum. The others feel the opposite. */
function moodAfter({ playing, scores }: Row, player: number): Mood {
  const own = scores[playing.indexOf(player)];
  const luck = own === undefined ? 0 : own || -(scores.find(Boolean) ?? 0);
  return luck > 0 ? "glad" : luck < 0 ? "glum" : "calm";
}

function ClosingRemark() {
  const { view, remarks } = useTable();
  const saying = remarks.shown.value;
  if (!saying) return null;
  return (
    <p class="closing-remark">
      {playerName(view, saying.player)}: <q>{sayingInWords(saying)}</q>
    </p>
  );
}

function PersonalBest() {
  const { id, view, rows } = useTable();
  const played = rows.all.value;
  const isLoaded = view.phase === "finished" && played.at(-1)?.number === view.deal;
  const best = useMemo(() => isLoaded && countForBest(id, view, played), [isLoaded]);
  if (!best) return null;
  const before = best.before === undefined ? null : signed(best.before);
  return (
    <p class={`personal-best tinted ${best.isNew && before !== null ? "new" : ""}`}>
      {before === null ? text.firstBest : (best.isNew ? text.newBest : text.best)(before)}
    </p>
  );
}

function Finale({ review }: { review: Review }) {
  const { id, view } = useTable();
  const { standings } = review.row;
  const winners = standings
    .filter(({ rank }) => rank === 1)
    .map(({ player }) => playerName(view, player));
  return (
    <section class="finale stack">
      <FailedCheck review={review} />
      <p class="overline">{text.seriesOver}</p>
      <h2>{text.winners(listed(winners), winners.length)}</h2>
      <Standings
        standings={standings}
        moodOf={(player) => (standingOf(standings, player)?.rank === 1 ? "glad" : "calm")}
      />
      <PersonalBest />
      <GradeOffer />
      <TablePayments />
      <Chart />
      <GroupLinks />
      {view.seat !== null && !view.tournament && !isAlone(view) && (
        <IntoGroupLink kind="table" source={id} terms={view.options} />
      )}
    </section>
  );
}

function Vacancy() {
  const { view } = useTable();
  return (
    <section class="stack">
      <h2>{tableText.waiting}</h2>
      <SitDown />
      <Seating />
      {view.phase === "result" && <TablePayments />}
      {view.seat !== null && <Invitation />}
    </section>
  );
}

function Next({ label }: { label: string }) {
  const table = useTable();
  return (
    <Button
      ref={useAutoFocus<HTMLButtonElement>()}
      look="primary"
      data-move="ready"
      onClick={() => table.ready()}
    >
      {label}
    </Button>
  );
}

function Footer() {
  const { view, agreement } = useTable();
  const awaited = awaitedSeats(view).filter((seat) => seat !== view.seat);
  const isAsked = view.offers.includes("ready") && !agreement.isDue(view);
  return (
    <div class="page-foot">
      {view.closed && (
        <p role="status">{explain({ type: "not_allowed", because: "table_closed" })}</p>
      )}
      {isAsked && <Next label={view.phase === "waiting" ? text.joinRematch : text.next} />}
      {isAsked && view.seat !== null && <Flags view={view} seat={view.seat} />}
      <Offer
        move={{ type: "rematch" }}
        label={view.given_deal ? practiceText.again : text.rematch}
        look="primary"
      />
      {!isAsked && awaited.length > 0 && (
        <p>{text.waitingFor(listed(awaited.map((seat) => seatName(view, seat))))}</p>
      )}
    </div>
  );
}

export function ResultScreen({ review }: { review: Review }) {
  const { view } = useTable();
  const isSeriesOver = view.phase !== "result";
  const bonus = bonusInWords(review.row, review.row.scoring);
  return (
    <div class="between">
      <Requests />
      <div class="paper page">
        <Scroller class="stack">
          {view.phase !== "finished" && view.seats.includes(null) && <Vacancy />}
          {isSeriesOver && !view.given_deal && <Finale review={review} />}
          <GameReview review={review} checksOnce>
            {bonus && !view.given_deal && <p class="hint">{bonus}</p>}
            {!isSeriesOver && (
              <Standings
                standings={review.row.standings}
                moodOf={(player) => moodAfter(review.row, player)}
              />
            )}
            <ClosingRemark />
          </GameReview>
        </Scroller>
        <Footer />
      </div>
    </div>
  );
}
