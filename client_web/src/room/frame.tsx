import type { ComponentChildren } from "preact";
import anytimeText from "#text/room/anytime";
import text from "#text/room/room";
import { roomTitle } from "../text/room-title";
import { PageFrame } from "../ui/frame";
import { useTitle } from "../ui/hooks";
import type { IconName } from "../ui/icon";
import { WaitingElsewhere } from "./lists/waiting";
import { Masthead } from "./masthead";
import { ToOwnTable } from "./own-part";
import { Announcements } from "./parts/announcements";
import { Progress } from "./parts/progress";
import { useRoom } from "./state/context";
import type { RoomTab } from "./state/paths";

const TABS = [
  ["", "overview", "info"],
  ["standings", "standings", "flag"],
  ["tables", "tables", "list"],
  ["boards", "boards", "list"],
  ["players", "players", "people"],
  ["log", "log", "book"],
] as const satisfies [RoomTab, string, IconName][];

/** What surrounds each of the room's sections. */
export function RoomFrame({ tab, children }: { tab: RoomTab | null; children: ComponentChildren }) {
  const room = useRoom();
  const { view } = room;
  const title = view.daily ? anytimeText.daily : roomTitle(view.name);
  useTitle(title);
  const hasLog = !view.daily || view.acts > 0;
  const leftOut = room.isAnytime ? ["tables", !hasLog && "log"] : ["boards"];
  const tabs = TABS.filter(([to]) => !leftOut.includes(to)).map(([to, name, icon]) => ({
    href: room.href(to),
    label: name === "boards" ? anytimeText.deals : text[name],
    icon,
    isCurrent: to === tab,
  }));
  const masthead = (
    <Masthead title={title}>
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
