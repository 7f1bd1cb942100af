import directingText from "#text/room/directing";
import { GroupLinks, IntoGroupLink } from "../ui/group-links";
import { About } from "./about";
import { Controls } from "./directing/controls";
import { Invitations } from "./directing/invitations";
import { Latecomers } from "./directing/latecomers";
import { OwnPart } from "./own-part";
import { Panel } from "./parts/panel";
import { Players } from "./players";
import { useRoom } from "./state/context";
import { Race } from "./watching/race";
import { Leaders } from "./watching/standings";
import { Tables } from "./watching/tables";

const TABLES_AT_A_GLANCE = 12;
const PLAYERS_AT_A_GLANCE = 20;

/** One page with whatever matters now to this viewer. */
export function Overview() {
  const { view, part, isAnytime } = useRoom();
  const hasBegun = view.phase !== "entry";
  const tables = view.phase === "playing" && !isAnytime && <Tables limit={TABLES_AT_A_GLANCE} />;
  return (
    <div class="room-columns">
      <div>
        <OwnPart />
        {part.director && !view.closed && <Controls />}
        {part.director && view.late + view.waiting > 0 && view.phase !== "finished" && (
          <Latecomers />
        )}
        {part.director && (isAnytime ? view.phase !== "finished" : !hasBegun) && (
          <Panel title={directingText.invite}>
            <Invitations />
          </Panel>
        )}
        {hasBegun && !part.director && <Leaders />}
        {part.director && tables}
        {!hasBegun && !part.director && <About />}
      </div>
      <div>
        {!hasBegun && <Players limit={PLAYERS_AT_A_GLANCE} />}
        {!part.director && tables}
        {hasBegun && part.director && <Leaders />}
        {hasBegun && !isAnytime && <Race />}
        {hasBegun && <About />}
        <GroupLinks />
        {part.director && view.phase === "finished" && (
          <IntoGroupLink kind="room" source={view.room} />
        )}
      </div>
    </div>
  );
}
