import text from "#text/learn";
import playText from "#text/play";
import type { Scene, View } from "../generated/protocol";
import { playsOf, tricksTaken } from "../table/state/view-facts";
import { seatName } from "../text/names";
import { CardRow, OpenCard } from "../ui/cards";

/** All that the learner's seat has seen of this deal. */
export function History({ view, scene }: { view: View; scene: Scene }) {
  // The scene is ahead of the screen while the others' cards are still being laid.
  const tricks = scene.tricks.slice(0, tricksTaken(view));
  return (
    <div class="deal-history stack">
      <ul>
        {view.playing.map((seat, position) => (
          <li key={seat}>
            <b>{seatName(view, seat)}</b>, {playText.positions[position]}:{" "}
            {view.calls[seat] ? text.reached(view.calls[seat].value) : text.notYetAsked}
          </li>
        ))}
      </ul>
      {scene.discards.length > 0 && (
        <div>
          <h3>{text.discarded}</h3>
          <CardRow cards={scene.discards} />
        </div>
      )}
      {tricks.map((trick, index) => (
        <div key={trick.cards[0]}>
          <h3>{text.trick(index + 1, playText.trickTo(seatName(view, trick.winner)))}</h3>
          <ol class="last-trick">
            {playsOf(view.playing, trick).map(({ card, seat }) => (
              <li key={card} class={seat === trick.winner ? "wins" : ""}>
                <OpenCard card={card} />
                <span class="name">{seatName(view, seat)}</span>
              </li>
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}
