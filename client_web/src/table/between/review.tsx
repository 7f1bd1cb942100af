import type { ComponentChildren } from "preact";
import commonText from "#text/common";
import listText from "#text/list";
import playText from "#text/play";
import practiceText from "#text/practice";
import ramschText from "#text/ramsch";
import text from "#text/result";
import type { Review, View } from "../../generated/protocol";
import { dotted } from "../../text/common";
import { signed } from "../../text/figures";
import { playerName } from "../../text/names";
import { calculationOf, hasFactors, headlineOf, reasonsFor } from "../../text/result";
import { CardRow } from "../../ui/cards";
import { Factors } from "../../ui/factors";
import { PlayerName } from "../../ui/player-name";
import { useTable } from "../context";
import { DialogButton } from "../dialog-button";
import { sortedFor } from "../state/sorting";
import { orderPlayed } from "../state/view-facts";
import { useReview } from "../use-review";
import { AnalysisLink } from "./analysis-link";
import { ChangedHands } from "./changed-hands";
import { FairnessCheck } from "./fairness";

interface Props {
  review: Review;
}

export function Outcome({ names, review }: Props & { names: Pick<View, "players"> }) {
  const { result, ramsch, scores } = review.row;
  const score = scores.find(Boolean);
  const scored = result ?? ramsch;
  const [words, figures] = result ? calculationOf(result) : [];
  return (
    <section class="outcome stack dense">
      <div class="beside">
        <div>
          <h2>{headlineOf(names, review)}</h2>
          {result && (
            <p class="hint">
              {dotted(
                result.contract.game !== "null" &&
                  text.taken(result.points, playText.tricks(result.tricks)),
                result.bid > 0 && playText.bid(result.bid),
              )}
            </p>
          )}
        </div>
        {score && <b class={`score ${score < 0 ? "minus" : "plus"}`}>{signed(score, "+")}</b>}
      </div>
      {result && (
        <p class="count tinted">
          <i>{words}</i> <b>{figures}</b>
        </p>
      )}
      {reasonsFor(names, review).map((reason) => (
        <p key={reason}>{reason}</p>
      ))}
      {scored && score && hasFactors(review.row) && (
        <Factors
          label={ramsch ? ramschText.charged : listText.value}
          charged={scored.charged}
          doublings={scored.doublings}
          score={score}
        />
      )}
    </section>
  );
}

function Hands({ review }: Props) {
  const { view } = useTable();
  const { row, deal, calls, discards } = review;
  const game = orderPlayed(review);
  return (
    <section class="hands" aria-label={text.dealt}>
      {row.playing.map((player, position) => {
        const reached = calls[position]?.value;
        return (
          <div key={player}>
            <p>
              <b>{playerName(view, player)}</b>{" "}
              <small>
                {playText.positions[position]}
                {calls.some(Boolean) && `, ${reached ? text.upTo(reached) : text.passed}`}
              </small>
            </p>
            <CardRow cards={sortedFor(game, deal.hands[position] ?? [])} />
          </div>
        );
      })}
      <div class="pair">
        <div>
          <p>
            <b>Skat</b> <small>{discards.length === 0 && text.untouched}</small>
          </p>
          <CardRow cards={deal.skat} />
        </div>
        {discards.length > 0 && (
          <div>
            <p>
              <b>{text.discarded}</b>
            </p>
            <CardRow cards={discards} />
          </div>
        )}
      </div>
    </section>
  );
}

function Tricks({ review: { row, tricks } }: Props) {
  const { view } = useTable();
  if (tricks.length === 0) return null;
  return (
    <details>
      <summary>{text.allTricks}</summary>
      <ol class="tricks">
        {tricks.map(({ cards, winner }, index) => (
          <li key={cards[0]}>
            <CardRow cards={cards} />
            <small>
              <span>{index + 1}.&nbsp;</span>
              {winner !== null && (
                <PlayerName players={view.players} player={row.playing[winner] ?? 0} />
              )}
            </small>
          </li>
        ))}
      </ol>
    </details>
  );
}

interface GameReviewProps extends Props {
  /** Leaves out a passed check of the shuffle if the series has shown one. */
  checksOnce?: boolean;
  /** Shown between the game's outcome and the cards. */
  children?: ComponentChildren;
}

export function GameReview({ review, checksOnce, children }: GameReviewProps) {
  const { view } = useTable();
  if (review.deal.skat.length === 0) {
    return (
      <div class="stack" data-cards="withheld">
        <Outcome names={view} review={review} />
        {children}
        <p class="hint">{text.withheld}</p>
      </div>
    );
  }
  return (
    <div class="review">
      <div class="stack">
        <Outcome names={view} review={review} />
        {children}
        <AnalysisLink number={review.row.number} />
        {view.given_deal ? (
          <p class="hint">{practiceText.givenDealDetail}</p>
        ) : (
          <FairnessCheck review={review} isOnce={checksOnce} />
        )}
      </div>
      <Hands review={review} />
      <ChangedHands review={review} />
      <Tricks review={review} />
    </div>
  );
}

export function EarlierGame({ number }: { number: number }) {
  const review = useReview(number);
  return (
    <>
      {review ? <GameReview review={review} /> : <p>{commonText.loading}</p>}
      <DialogButton opens="list">{commonText.back}</DialogButton>
    </>
  );
}
