import type { ComponentChildren } from "preact";
import type { Review } from "../../../generated/protocol";
import { sortedFor } from "../../../table/sorting";
import { signed } from "../../../text/cards";
import { commonText } from "../../../text/common";
import { playerName } from "../../../text/names";
import { playText } from "../../../text/play";
import { calculationOf, headlineOf, reasonsFor, resultText as text } from "../../../text/result";
import { CardRow } from "../../../ui/cards";
import { useTable } from "../context";
import { SheetButton } from "../sheet-button";
import { useReview } from "../use-review";
import { FairnessCheck } from "./fairness";

interface Props {
  review: Review;
}

export function Outcome({ review }: Props) {
  const { view } = useTable();
  const { result } = review.row;
  const [words, figures] = result ? calculationOf(result) : [];
  return (
    <section class="outcome">
      <div class="outcome-head">
        <div>
          <h2>{headlineOf(view, review)}</h2>
          {result && (
            <p class="hint">
              {result.contract.game !== "null" &&
                `${text.taken(result.points, playText.tricks(result.tricks))} · `}
              {playText.bid(result.bid)}
            </p>
          )}
        </div>
        {result && (
          <b class={`score ${result.score < 0 ? "minus" : "plus"}`}>{signed(result.score, "+")}</b>
        )}
      </div>
      {result && (
        <p class="count">
          <i>{words}</i> <b>{figures}</b>
        </p>
      )}
      {reasonsFor(review).map((reason) => (
        <p key={reason}>{reason}</p>
      ))}
    </section>
  );
}

function Hands({ review: { row, deal, calls, discards } }: Props) {
  const { view } = useTable();
  const game = row.result?.contract.game ?? "grand";
  return (
    <section class="hands" aria-label={text.dealt}>
      {row.playing.map((player, position) => {
        const reached = calls[position]?.value;
        return (
          <div key={player}>
            <p>
              <b>{playerName(view, player)}</b>{" "}
              <small>
                {playText.positions[position]}, {reached ? text.upTo(reached) : text.passed}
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
            <small class="name">
              {index + 1}. {winner !== null && playerName(view, row.playing[winner] ?? 0)}
            </small>
          </li>
        ))}
      </ol>
    </details>
  );
}

/** `children` stand between the count and the cards. */
export function GameReview({ review, children }: Props & { children?: ComponentChildren }) {
  return (
    <div class="review">
      <div class="stack">
        <Outcome review={review} />
        {children}
        <FairnessCheck review={review} />
      </div>
      <Hands review={review} />
      <Tricks review={review} />
    </div>
  );
}

export function EarlierGame({ number }: { number: number }) {
  const review = useReview(number);
  return (
    <>
      {review ? <GameReview review={review} /> : <p>{commonText.loading}</p>}
      <SheetButton opens="list">{commonText.back}</SheetButton>
    </>
  );
}
