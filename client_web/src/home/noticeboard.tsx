import { useEffect, useState } from "preact/hooks";
import homeText from "#text/home";
import text from "#text/noticeboard";
import { useAnswer } from "../net/use-answer";
import { hrefOf } from "../state/route";
import { dotted } from "../text/common";
import { dayAndTime } from "../text/figures";
import { safeName } from "../text/names";
import { ListingItem } from "../ui/listing";
import { lobby } from "./watch-lobby";

const REFRESH_MS = 20_000;
const NAMES_SHOWN = 6;

/** The names of players at public tables, which the lobby shows anyway. */
function publicNames(): string {
  const { open = [], playing = [] } = lobby.value ?? {};
  const seated = [...open, ...playing].flatMap(({ seats }) => seats);
  const names = seated.flatMap((player) => (player?.name ? [safeName(player.name)] : []));
  return names.slice(0, NAMES_SHOWN).join(", ") + (names.length > NAMES_SHOWN ? " …" : "");
}

/** The deals of the day, coming public tournaments, and who is online. */
export function Noticeboard() {
  const [tick, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || setTick((old) => old + 1), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const board = useAnswer({ type: "get_noticeboard" }, tick).latest;
  if (board?.type !== "noticeboard") return null;
  const online = (
    <p class="hint">
      {text.online(board.online)} {publicNames() && text.atTables(publicNames())}
    </p>
  );
  if (board.daily === null) return online;
  return (
    <section aria-label={text.title}>
      <h2>{text.title}</h2>
      <ul>
        <ListingItem
          href={hrefOf({ page: "daily" })}
          title={text.daily}
          detail={dotted(text.dailyHint, board.daily > 0 && text.entrants(board.daily))}
          end={text.play}
        />
        {board.rooms.map(({ room, name, at, has_begun, entrants }) => (
          <ListingItem
            key={room}
            href={hrefOf({ page: "room", room })}
            title={safeName(name)}
            detail={dotted(
              (has_begun ? text.until : text.starts)(dayAndTime(at)),
              text.entrants(entrants),
            )}
            end={homeText.visit}
          />
        ))}
      </ul>
      {online}
    </section>
  );
}
