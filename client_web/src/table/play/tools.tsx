import narrationText from "#text/narration";
import text from "#text/play";
import { GAMES } from "../../net/types";
import { isRoomy } from "../../platform/media";
import { OrderSettings } from "../../settings/form";
import { seatName } from "../../text/names";
import { Button } from "../../ui/button";
import { GameWithSign, OpenCard } from "../../ui/cards";
import { Segments } from "../../ui/fields";
import { closeDialog, useTable } from "../context";
import { DialogButton } from "../dialog-button";
import { Offer } from "../offer";
import { playsOf } from "../state/view-facts";

const ACTIONS = ["concede", "claim", "take_back"] as const;

export function Tools() {
  const { view } = useTable();
  const isPlaying = view.phase === "playing";
  const hasActions = ACTIONS.some((action) => view.offers.includes(action));
  return (
    <div class="tools">
      {isPlaying && isRoomy.value && (
        <DialogButton opens="last_trick" look="tool" icon="back" disabled={!view.last_trick} />
      )}
      {view.hand.length > 0 && <DialogButton opens="sort" look="tool" icon="sort" />}
      {isPlaying && view.playing.includes(view.seat ?? -1) && (
        <DialogButton opens="actions" look="tool" icon="flag" disabled={!hasActions}>
          {text.more}
        </DialogButton>
      )}
    </div>
  );
}

export function LastTrick() {
  const { view } = useTable();
  const trick = view.last_trick;
  if (trick === null) return <p>{narrationText.noLastTrick}</p>;
  return (
    <>
      <ol class="last-trick">
        {playsOf(view.playing, trick).map(({ card, seat }) => (
          <li key={card} class={seat === trick.winner ? "wins" : ""}>
            <OpenCard card={card} />
            <p>{seatName(view, seat)}</p>
          </li>
        ))}
      </ol>
      <p class="centred">{text.trickTo(seatName(view, trick.winner))}</p>
    </>
  );
}

export function Sorting() {
  const { view, hand } = useTable();
  function arrange() {
    hand.arrange(true);
    closeDialog();
  }
  return (
    <>
      <Segments
        look="games"
        label={text.sortFor}
        value={hand.sortedBy === "ten_low" ? null : hand.sortedBy}
        options={GAMES}
        onChange={(game) => hand.sortFor(game)}
        show={(game) => game && <GameWithSign game={game} />}
      />
      <OrderSettings />
      {view.prompt?.type !== "declare_prompt" && !(view.prompt && view.question) && (
        <Button icon="sort" onClick={arrange}>
          {text.arrange}
        </Button>
      )}
      <p class="hint">{text.arrangeHint}</p>
    </>
  );
}

export function GameActions() {
  const { view } = useTable();
  const conceding = view.seat === view.declarer ? text.concedeAsDeclarer : text.concedeAsDefender;
  return (
    <div class="menu">
      <Offer move={{ type: "take_back" }} icon="back" label={text.takeBack} />
      <Offer
        move={{ type: "claim" }}
        icon="check"
        label={view.contract?.game === "null" ? text.claimAtNull : text.claim}
        warning={text.claimDetail}
      />
      <Offer move={{ type: "concede" }} icon="flag" label={text.concede} warning={conceding} />
    </div>
  );
}
