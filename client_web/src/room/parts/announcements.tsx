import roomText from "#text/room/room";
import type { Announcement } from "../../generated/protocol";
import { Icon } from "../../ui/icon";
import { timeOfDay } from "../figures";
import { useRoom } from "../state/context";
import { Fold } from "./panel";

function Words({ at, text }: Announcement) {
  return (
    <p>
      <bdi>{text}</bdi> <small>{timeOfDay(at)}</small>
    </p>
  );
}

export function Announcements({ withEarlier = false }) {
  const [latest, ...earlier] = useRoom().view.announcements.filter(({ text }) => text);
  if (!latest) return null;
  return (
    <section class="announcement" aria-label={roomText.announcements}>
      <Icon name="chat" />
      <div>
        <Words {...latest} />
        {withEarlier && earlier.length > 0 && (
          <Fold title={roomText.earlier}>
            {earlier.map((announcement) => (
              <Words key={announcement.at} {...announcement} />
            ))}
          </Fold>
        )}
      </div>
    </section>
  );
}
