import text from "#text/ramsch";
import type { Review } from "../../generated/protocol";
import { playerName } from "../../text/names";
import { CardRow } from "../../ui/cards";
import { useTable } from "../context";
import { sortedFor } from "../state/sorting";
import { orderPlayed } from "../state/view-facts";

/** After pushing or a Revolution, the cards that were played are not those that were dealt. */
export function ChangedHands({ review }: { review: Review }) {
  const { view } = useTable();
  const { row, hands, pushes } = review;
  if (hands.length === 0 || (pushes.length === 0 && !row.result?.contract.revolution)) return null;
  return (
    <details class="changed-hands">
      <summary>{text.firstLead}</summary>
      <div class="hands">
        {row.playing.map((player, position) => {
          const pushed = pushes[position];
          return (
            <div key={player}>
              <p>
                <b>{playerName(view, player)}</b> <small>{pushed === null && text.unseen}</small>
              </p>
              <CardRow cards={sortedFor(orderPlayed(review), hands[position] ?? [])} />
              {pushed && (
                <div class="passed-on beside">
                  <small>{text.passedOn}</small>
                  <CardRow cards={pushed} />
                </div>
              )}
            </div>
          );
        })}
      </div>
    </details>
  );
}
