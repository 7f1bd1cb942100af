import doublingText from "#text/doublings";
import listText from "#text/list";
import text from "#text/play";
import type { ChatLine, View } from "../../generated/protocol";
import { secondsSince } from "../../state/clock";
import { wordsOf } from "../../text/chat";
import { signed } from "../../text/figures";
import { seatName } from "../../text/names";
import { Back, CardRow, GameSign } from "../../ui/cards";
import { useTable } from "../context";
import { Flags } from "../flags";
import { sortedFor } from "../state/sorting";
import { cardsHeld, totalOf, tricksTaken } from "../state/view-facts";
import { beatOf } from "./dealing";

export type ScreenSide = "near" | "left" | "right";
export const SCREEN_SIDES: ScreenSide[] = ["near", "left", "right"];
const REMARK_SECONDS = 6;

export function Backs({ seat }: { seat: number }) {
  const { view } = useTable();
  const position = view.playing.indexOf(seat);
  return (
    <span class="card-row backs">
      {Array.from({ length: cardsHeld(view, seat) }, (_, index) => (
        <span key={`${view.deal}/${index}`}>
          <Back style={{ "--beat": beatOf(position, index) }} />
        </span>
      ))}
    </span>
  );
}

export function ShownCards() {
  const { contract, open_hand } = useTable().view;
  return <CardRow look="shown" cards={sortedFor(contract?.game ?? "grand", open_hand ?? [])} />;
}

function roleOf(view: View, seat: number): string {
  const position = text.positions[view.playing.indexOf(seat)] ?? "";
  if (view.phase === "playing") return text.tricks(view.tricks_won[seat] ?? 0);
  if (seat === view.saying) return `${position} ${text.says}`;
  if (seat === view.hearing) return `${position} ${text.hears}`;
  return position;
}

function LastCall({ view, seat }: { view: View; seat: number }) {
  const call = view.calls[seat];
  const doubled = view.doublings.findLast((each) => each.seat === seat)?.reason;
  if (doubled && tricksTaken(view) === 0 && !(view.open_hand && seat === view.declarer)) {
    return (
      <span key={doubled} class="call">
        {doublingText.names[doubled]}
      </span>
    );
  }
  if (!call || view.phase === "playing" || view.phase === "preparing") return null;
  const words = { bid: `${call.value}`, hold: text.yes, pass: text.pass }[call.kind];
  return (
    <span key={`${call.kind}${call.value}`} class={`call ${call.kind}`}>
      {words}
    </span>
  );
}

/** A chat line stays a few seconds at the speaker's seat. Screen readers have had it already. */
function Remark({ seat }: { seat: number }) {
  const { view, chat } = useTable();
  const isSpeaker = (line: ChatLine) => line.player === view.seats[seat]?.player;
  const line = chat.lines.value.findLast(isSpeaker);
  if (!line || secondsSince(line.at) >= REMARK_SECONDS) return null;
  return (
    <bdi key={line.id} class="remark" aria-hidden="true">
      {wordsOf(line)}
    </bdi>
  );
}

export function Seat({ seat, place }: { seat: number; place: ScreenSide }) {
  const { view, frame } = useTable();
  const isDeclarer = seat === view.declarer;
  const isOnTurn = seat === view.turn && !frame.interlude;
  return (
    <div class={`seat ${place}`} data-seat={seat}>
      <div class={`plate ${isOnTurn ? "on-turn" : ""}`} aria-current={isOnTurn}>
        {isDeclarer && view.contract && <GameSign game={view.contract.game} />}
        <b class="name">{seatName(view, seat)}</b>
        <span class="role">
          {isDeclarer && <span class="unseen">{text.declarer}, </span>}
          {roleOf(view, seat)}
        </span>
        <span class="total">
          <span class="unseen">{listText.total} </span>
          {signed(totalOf(view, seat))}
        </span>
      </div>
      {place !== "near" && (isDeclarer && view.open_hand ? <ShownCards /> : <Backs seat={seat} />)}
      <LastCall view={view} seat={seat} />
      <Flags view={view} seat={seat} />
      <Remark seat={seat} />
    </div>
  );
}

export function SittingOut({ seat }: { seat: number }) {
  const { view } = useTable();
  return (
    <div class="bench" data-seat={seat}>
      <b class="name">{seatName(view, seat)}</b>
      <span>{text.sitsOut}</span>
      <Flags view={view} seat={seat} />
      <Remark seat={seat} />
    </div>
  );
}
