import doublingText from "#text/doublings";
import listText from "#text/list";
import namesText from "#text/names";
import text from "#text/play";
import practiceText from "#text/practice";
import type { View } from "../../generated/protocol";
import { upTo } from "../../platform/ranges";
import { secondsSince } from "../../state/clock";
import { wordsOf } from "../../text/chat";
import { signed } from "../../text/figures";
import { Back, CardRow, GameSign } from "../../ui/cards";
import { Icon } from "../../ui/icon";
import { PlayerName } from "../../ui/player-name";
import { PlayerPortrait } from "../../ui/portrait/portrait";
import { openDialog, useTable } from "../context";
import { Flags } from "../flags";
import { sayingInWords } from "../state/sayings";
import { sortedFor } from "../state/sorting";
import { cardsHeld, totalOf, tricksTaken } from "../state/view-facts";
import { callInWords } from "../state/voices";
import { beatOf } from "./dealing";

export type ScreenSide = "near" | "left" | "right";
export const SCREEN_SIDES: ScreenSide[] = ["near", "left", "right"];
const REMARK_SECONDS = 6;
const PILE_SHOWS = 4;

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
  if (view.declarer === null) return text.positions[view.playing.indexOf(seat)] ?? "";
  if (seat === view.declarer) return text.declarer;
  const defends = view.seat !== view.declarer && view.playing.includes(view.seat ?? -1);
  return defends && seat !== view.seat ? text.partner : text.defender;
}

function LastCall({ view, seat }: { view: View; seat: number }) {
  const call = view.calls[seat];
  const doubled = view.doublings.findLast((each) => each.seat === seat)?.reason;
  if (doubled && tricksTaken(view) === 0 && !(view.open_hand && seat === view.declarer)) {
    return (
      <span key={doubled} class="call doubled">
        {doublingText.names[doubled]}
      </span>
    );
  }
  if (!call || view.phase === "playing" || view.phase === "preparing") return null;
  return (
    <span key={`${call.kind}${call.value}`} class={`call ${call.kind}`}>
      {callInWords(call)}
    </span>
  );
}

/** Shows a chat line or saying at the seat. Screen readers skip it: the chat is announced. */
function Remark({ seat }: { seat: number }) {
  const { view, chat, remarks } = useTable();
  const player = view.seats[seat]?.player;
  const line = chat.lines.value.findLast((each) => each.player === player);
  const saying = remarks.shown.value;
  const words =
    saying && saying.player === player
      ? sayingInWords(saying)
      : line && secondsSince(line.at) < REMARK_SECONDS && wordsOf(line);
  if (!words) return null;
  return (
    <bdi key={words} class="remark" aria-hidden="true">
      {words}
    </bdi>
  );
}

/** The tricks that a seat has taken. Any pile opens the last trick. */
function Pile({ seat }: { seat: number }) {
  const { view, frame } = useTable();
  // A full trick joins the pile once it has been gathered.
  const count = (view.tricks_won[seat] ?? 0) - Number(frame.trick?.winner === seat);
  return (
    <button
      type="button"
      class="pile"
      data-dialog="last_trick"
      aria-haspopup="dialog"
      title={text.lastTrick}
      disabled={!view.last_trick}
      onClick={() => openDialog("last_trick")}
    >
      <span>
        {upTo(Math.min(count, PILE_SHOWS)).map((layer) => (
          <span key={layer} style={{ "--layer": layer }} />
        ))}
      </span>
      {text.tricks(count)}
      <span class="unseen">. {text.lastTrick}</span>
    </button>
  );
}

export function Seat({ seat, place }: { seat: number; place: ScreenSide }) {
  const { view, frame } = useTable();
  const { players } = view;
  const player = view.seats[seat]?.player ?? -1;
  const level = players[player]?.level;
  const isDeclarer = seat === view.declarer;
  const isOpen = isDeclarer && view.open_hand !== null;
  const isOnTurn = seat === view.turn && !frame.interlude;
  return (
    <div
      class={`seat ${place} ${isDeclarer ? "declarer" : ""} ${isOpen ? "open" : ""}`}
      data-seat={seat}
    >
      <div class={`plate ${isOnTurn ? "on-turn" : ""}`} aria-current={isOnTurn}>
        <span class="likeness">
          <PlayerPortrait players={players} player={player} />
          {isDeclarer && view.contract && <GameSign game={view.contract.game} />}
          {level && (
            <span
              class="machine"
              role="img"
              aria-label={`${namesText.computer}, ${practiceText.levels[level]}`}
            >
              <Icon name="computer" />
            </span>
          )}
        </span>
        <PlayerName players={players} player={player} />
        <span class="role">{roleOf(view, seat)}</span>
        <span class="total">
          {listText.total} {signed(totalOf(view, seat))}
        </span>
      </div>
      <Remark seat={seat} />
      <div class="holdings">
        {place !== "near" && (isOpen ? <ShownCards /> : <Backs seat={seat} />)}
        <LastCall view={view} seat={seat} />
        {view.phase === "playing" && <Pile seat={seat} />}
      </div>
      <Flags view={view} seat={seat} hidesLevel />
    </div>
  );
}

export function SittingOut({ seat }: { seat: number }) {
  const { view } = useTable();
  const player = view.seats[seat]?.player ?? -1;
  return (
    <div class="bench" data-seat={seat}>
      <PlayerPortrait players={view.players} player={player} />
      <PlayerName players={view.players} player={player} />
      <span>{text.sitsOut}</span>
      <Flags view={view} seat={seat} hidesLevel />
      <Remark seat={seat} />
    </div>
  );
}
