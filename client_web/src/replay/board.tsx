import playText from "#text/play";
import text from "#text/replay";
import resultText from "#text/result";
import type { Card, CardValue, Replay, Step } from "../generated/protocol";
import { POSITIONS } from "../table/state/replay";
import { sortedFor } from "../table/state/sorting";
import { orderPlayed } from "../table/state/view-facts";
import { callInWords } from "../table/state/voices";
import { cardName, contractName } from "../text/cards";
import { CardRow, Face, GameSign, OpenCard } from "../ui/cards";
import { Icon } from "../ui/icon";
import { declarerOf, nameAt, type ReplayFrame } from "./frames";

interface BoardProps {
  replay: Replay;
  frame: ReplayFrame;
  /** The analysis of the card that is being played. */
  step: Step | undefined;
}

function ValuedCard(props: { card: Card; value: CardValue | undefined; isPlayed: boolean }) {
  const { card, isPlayed } = props;
  const outlook = props.value?.outlook;
  const label = outlook ? `${cardName(card)}: ${text.outlook(outlook)}` : cardName(card);
  return (
    <span class={isPlayed ? "played" : ""} role="img" aria-label={label}>
      <Face card={card} />
      {outlook && (
        <b class={`card-value ${outlook.wins ? "won" : "lost"}`} data-value-of={card}>
          {outlook.points ?? <Icon name={outlook.wins ? "check" : "close"} />}
        </b>
      )}
    </span>
  );
}

function OpenHand({ replay, frame, step, position }: BoardProps & { position: number }) {
  const { happening, stage } = frame;
  const call = frame.calls[position];
  const contract = stage !== "dealt" && replay.review.row.result?.contract;
  const played = happening.type === "played" ? happening.play.card : null;
  return (
    <div class="open-hand" data-seat={position}>
      <p>
        <b class="name">{nameAt(replay, position)}</b>
        {contract && position === declarerOf(replay) ? (
          <span class="declares">
            <GameSign game={contract.game} /> {contractName(contract)}
          </span>
        ) : (
          <span>{playText.positions[position]}</span>
        )}
        {call && <b class="word">{callInWords(call)}</b>}
      </p>
      <div class="card-row">
        {sortedFor(orderPlayed(replay.review), frame.hands[position] ?? []).map((card) => (
          <ValuedCard
            key={card}
            card={card}
            value={step?.choices.find((choice) => choice.card === card)}
            isPlayed={card === played}
          />
        ))}
      </div>
    </div>
  );
}

export function Board(props: BoardProps) {
  const { replay, frame } = props;
  const wasDiscarded = frame.stage === "playing" && replay.review.discards.length > 0;
  return (
    <div class="replay-board">
      {POSITIONS.map((position) => (
        <OpenHand key={position} position={position} {...props} />
      ))}
      <div class="replay-middle">
        <ol>
          {frame.plays.map(({ card, seat }) => (
            <li key={card} class={seat === frame.winner ? "wins" : ""} data-laid={card}>
              <small class="name">{nameAt(replay, seat)}</small>
              <OpenCard card={card} />
            </li>
          ))}
        </ol>
        <div>
          <small class="name">{wasDiscarded ? resultText.discarded : "Skat"}</small>
          <CardRow cards={frame.skat} />
        </div>
      </div>
    </div>
  );
}
