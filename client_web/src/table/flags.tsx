import practiceText from "#text/practice";
import text from "#text/table";
import type { View } from "../generated/protocol";
import { OperatorBadge } from "../moderation/badge";
import { minutesAndSeconds } from "../state/clock";
import { playerName, spectatorName } from "../text/names";
import { Icon } from "../ui/icon";
import { isSlow, secondsInBank, secondsOnClock } from "./state/waiting";

interface FlagsProps {
  view: View;
  seat: number;
  /** For a seat that shows a computer's level in another place. */
  hidesLevel?: boolean;
}

/** What everyone should know about a seat besides its cards. */
export function Flags({ view, seat, hidesLevel }: FlagsProps) {
  const occupant = view.seats[seat];
  if (!occupant) return null;
  const { stand_in, onlooker, link_by, reissued } = occupant;
  const seconds = secondsOnClock(view, seat);
  const bank = secondsInBank(view, seat);
  const level = !hidesLevel && view.players[occupant.player]?.level;
  const flags = [
    level && practiceText.levels[level],
    view.players[occupant.player]?.program && text.program,
    !view.online[seat] && text.offline,
    stand_in && text.standIn,
    seconds === null && view.online[seat] && seat !== view.seat && isSlow(view, seat) && text.slow,
    onlooker?.allowed && text.onlooker(spectatorName(onlooker.name)),
    link_by !== null && text.linkBy(playerName(view, link_by)),
    reissued && text.reissued,
  ].filter(Boolean);
  return (
    <span class="flags">
      {view.players[occupant.player]?.operator && <OperatorBadge />}
      {seconds !== null && (
        <span role="timer" class={seconds <= 10 ? "urgent" : ""}>
          <Icon name="clock" />
          {seconds < 100 ? `${seconds} s` : minutesAndSeconds(seconds)}
          {bank !== null && ` + ${minutesAndSeconds(bank)}`}
        </span>
      )}
      {flags.map((flag) => (
        <span key={flag}>{flag}</span>
      ))}
    </span>
  );
}
