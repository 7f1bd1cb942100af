import commonText from "#text/common";
import housePlayText from "#text/house-play";
import text from "#text/play";
import { settings } from "../../state/settings";
import { seatName } from "../../text/names";
import { promptInWords } from "../../text/play";
import { Button } from "../../ui/button";
import { useTable } from "../context";
import { Offer } from "../offer";
import type { Table } from "../state/session";

function statusOf({ view, frame, prompt, hand }: Table): string {
  const name = (seat: number | null) => seatName(view, seat);
  if (hand.isArranging.value) return text.arranging;
  if (frame.interlude === "dealing") return text.dealing(name(view.dealer));
  if (frame.trick) return text.trickTo(name(frame.trick.winner));
  if (prompt) {
    const awaitsSecondTap = settings.value.confirmCards && hand.raised.value.length > 0;
    return awaitsSecondTap ? text.tapAgain : promptInWords(view, prompt);
  }
  if (view.turn === null || view.turn === view.seat) return "";
  if (view.question)
    return housePlayText.awaiting(name(view.turn), housePlayText.chances[view.question]);
  if (view.phase === "playing") return text.turnOf(name(view.turn));
  if (view.phase === "declaring") {
    return (view.picked_up ? text.discarding : text.choosing)(name(view.declarer));
  }
  if (view.hearing === null) return text.lastToSay(name(view.saying));
  return text.saysTo(name(view.saying), name(view.hearing));
}

/** One line that says what the table is waiting for. */
export function Status() {
  const table = useTable();
  return (
    <p class={`status ${table.prompt ? "asking" : ""}`}>
      <span>{statusOf(table)}</span>
      {table.hand.isArranging.value && (
        <Button look="small" onClick={() => table.hand.arrange(false)}>
          {commonText.done}
        </Button>
      )}
      {table.view.question === null && (
        <Offer move={{ type: "kontra" }} label="Kontra" look="small caution" />
      )}
    </p>
  );
}
