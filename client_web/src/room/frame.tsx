import type { ComponentChildren } from "preact";
import text from "#text/room/room";
import { PageFrame } from "../ui/frame";
import { useTitle } from "../ui/hooks";
import type { IconName } from "../ui/icon";
import { WaitingElsewhere } from "./lists/waiting";
import { Masthead } from "./masthead";
import { ToOwnTable } from "./own-part";
import { Announcements } from "./parts/announcements";
import { Progress } from "./parts/progress";
import { useRoom } from "./state/context";
import type { Tab } from "./state/paths";

const TABS = [
  ["", "overview", "info"],
  ["standings", "standings", "flag"],
  ["tables", "tables", "list"],
  ["players", "players", "people"],
  ["log", "log", "book"],
] as const satisfies [Tab, string, IconName][];

/** What surrounds each of the room's sections. */
export function RoomFrame({ tab, children }: { tab: Tab | null; children: ComponentChildren }) {
  const room = useRoom();
  const { view } = room;
  useTitle(view.name);
  const tabs = TABS.map(([to, name, icon]) => ({
    href: room.href(to),
    label: text[name],
    icon,
    isCurrent: to === tab,
  }));
  const masthead = (
    <Masthead title={view.name}>
      <Progress />
    </Masthead>
  );
  return (
    <PageFrame look="room" tabs={tabs} label={text.sections} masthead={masthead}>
      <Announcements withEarlier={tab === ""} />
      {tab && !room.hasRealCards && <ToOwnTable />}
      <WaitingElsewhere />
      {children}
    </PageFrame>
  );
}
