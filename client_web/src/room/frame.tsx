import type { ComponentChildren } from "preact";
import text from "#text/room/room";
import { useTitle } from "../ui/hooks";
import { Icon, type IconName } from "../ui/icon";
import { Masthead } from "./masthead";
import { ToOwnTable } from "./own-part";
import { Announcements } from "./parts/announcements";
import { Progress } from "./parts/progress";
import { useRoom } from "./state/context";
import type { Tab } from "./state/places";

const TABS = [
  ["", "overview", "info"],
  ["standings", "standings", "flag"],
  ["tables", "tables", "list"],
  ["players", "players", "people"],
  ["log", "log", "book"],
] as const satisfies [Tab, string, IconName][];

/** What surrounds each of the room's sections. */
export function Frame({ tab, children }: { tab: Tab | null; children: ComponentChildren }) {
  const room = useRoom();
  const { view } = room;
  useTitle(view.name);
  return (
    <div class="venue">
      <Masthead title={view.name}>
        <Progress />
        <nav aria-label={text.sections}>
          {TABS.map(([to, label, icon]) => (
            <a key={to} href={room.href(to)} aria-current={to === tab ? "page" : undefined}>
              <Icon name={icon} />
              {text[label]}
            </a>
          ))}
        </nav>
      </Masthead>
      <main class="venue-body">
        <Announcements withEarlier={tab === ""} />
        {tab && !room.hasRealCards && <ToOwnTable />}
        {children}
      </main>
    </div>
  );
}
