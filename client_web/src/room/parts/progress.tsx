import anytimeText from "#text/room/anytime";
import text from "#text/room/room";
import type { RoomView } from "../../generated/protocol";
import { minutesAndSeconds, secondsUntil } from "../../state/clock";
import { dotted } from "../../text/common";
import { dayAndTime } from "../../text/figures";
import { timeOfDay } from "../figures";
import { useRoom } from "../state/context";

const COUNT_DOWN_FROM_SECONDS = 3600;

function phaseInWords({ phase, series, settings, closed }: RoomView): string {
  if (closed) return text.closed;
  if (phase === "entry") return text.entryOpen;
  if (phase === "playing") return text.seriesOf(series, settings.series);
  return phase === "break" ? text.breakAfter(series) : text.finished;
}

function whatComesNext({ phase, paused, next_at, ends_at }: RoomView): string | null {
  if (paused) return text.paused;
  if (next_at === null) {
    return phase === "playing" && ends_at !== null ? text.endsAt(timeOfDay(ends_at)) : null;
  }
  const seconds = secondsUntil(next_at);
  if (seconds > COUNT_DOWN_FROM_SECONDS) return text.startsAt(dayAndTime(next_at));
  return (phase === "entry" ? text.startsIn : text.nextIn)(minutesAndSeconds(seconds));
}

/** How far the tournament has come, in one line. */
export function Progress() {
  const { view, isAnytime } = useRoom();
  if (isAnytime && view.phase === "playing" && view.ends_at !== null) {
    return <p class="room-progress">{anytimeText.openUntil(dayAndTime(view.ends_at))}</p>;
  }
  return (
    <p class={view.paused ? "room-progress halted" : "room-progress"}>
      {dotted(
        phaseInWords(view),
        view.phase === "entry" && text.entrants(view.entrants),
        whatComesNext(view),
      )}
    </p>
  );
}
