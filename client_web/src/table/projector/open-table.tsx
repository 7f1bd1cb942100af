import playText from "#text/play";
import resultText from "#text/result";
import tableText from "#text/table";
import type { Review, View } from "../../generated/protocol";
import { contractName } from "../../text/cards";
import { playerName } from "../../text/names";
import { CardRow, GameSign } from "../../ui/cards";
import { Outcome } from "../between/review";
import { useTable } from "../context";
import { SCREEN_SIDES } from "../play/seat";
import { LaidCard } from "../play/trick";
import type { Moment } from "../state/replay";
import { sortedFor } from "../state/sorting";
import { orderPlayed } from "../state/view-facts";

export function titleOf(view: View, { row }: Review): string {
  // The last game before a rematch has no number in the new series.
  const number = row.number < view.first_deal ? row.number : row.number - view.first_deal + 1;
  return tableText.replayOf(resultText.game(number));
}

export function OpenTable({ review, moment }: { review: Review; moment: Moment }) {
  const { view } = useTable();
  const { playing, declarer, result } = review.row;
  const nameAt = (position: number) => playerName(view, playing[position] ?? 0);
  const wasDiscarded = moment.stage === "playing" && review.discards.length > 0;
  return (
    <div class="open-table">
      {SCREEN_SIDES.map((place, position) => (
        <div key={place} class={`open-seat ${place}`} data-seat={position}>
          <p>
            <b class="name">{nameAt(position)}</b>
            {result && playing[position] === declarer ? (
              <span class="declares">
                <GameSign game={result.contract.game} /> {contractName(result.contract)}
              </span>
            ) : (
              <span>{review.row.ramsch ? "Ramsch" : playText.positions[position]}</span>
            )}
          </p>
          <CardRow cards={sortedFor(orderPlayed(review), moment.hands[position] ?? [])} />
        </div>
      ))}
      <div class="stage">
        {moment.stage === "over" ? (
          <div class="paper slip">
            <Outcome names={view} review={review} />
          </div>
        ) : (
          <div class="trick">
            {moment.plays.map((play) => (
              <LaidCard
                key={play.card}
                {...play}
                place={SCREEN_SIDES[play.seat]}
                who={nameAt(play.seat)}
                wins={play.seat === moment.winner}
              />
            ))}
          </div>
        )}
      </div>
      <div class="open-seat open-skat">
        <p>{wasDiscarded ? resultText.discarded : "Skat"}</p>
        <CardRow cards={moment.skat} />
      </div>
    </div>
  );
}
