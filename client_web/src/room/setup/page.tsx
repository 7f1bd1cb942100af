import { useEffect, useState } from "preact/hooks";
import text from "#text/room/setup";
import type { MyRooms, RoomListing, RoomSettings } from "../../generated/protocol";
import { ROOM_DEFAULTS } from "../../generated/rules";
import { server } from "../../net/server";
import { Button } from "../../ui/button";
import { NameField, ownName } from "../../ui/fields";
import { useTitle } from "../../ui/hooks";
import { Masthead } from "../masthead";
import { Typed } from "../parts/name";
import { Panel } from "../parts/panel";
import { roomKeys } from "../state/keys";
import { hrefIn } from "../state/places";
import { dayAndTime } from "../text/figures";
import { report } from "../text/refusals";
import { dotted } from "../text/room";
import { RoomSettingsForm, type Terms } from "./settings-form";

function OwnRooms({ rooms }: { rooms: RoomListing[] }) {
  if (rooms.length === 0) return null;
  return (
    <Panel title={text.mine}>
      <ul>
        {rooms.map(({ room, name, phase, at }) => (
          <li key={room}>
            <a class="listing" href={hrefIn(room, "")}>
              <span>
                <b>
                  <Typed text={name} />
                </b>
                <small>{dotted(text.phases[phase], dayAndTime(at))}</small>
              </span>
              <span class="listing-action">{text.visit}</span>
            </a>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function NewRoom({ mayRate }: { mayRate: boolean }) {
  const [isOpening, setIsOpening] = useState(false);
  async function open({ name, ...settings }: Terms) {
    setIsOpening(true);
    const answer = await server.ask({ type: "open_room", name, director: ownName(), settings });
    setIsOpening(false);
    if (answer.type === "error") return report(answer.reason);
    roomKeys.update(answer.room, { direct: answer.keys.director });
    location.hash = hrefIn(answer.room, "");
  }
  return (
    <Panel title={text.create}>
      <RoomSettingsForm
        terms={{ ...(ROOM_DEFAULTS as unknown as RoomSettings), name: "" }}
        lead={<NameField required />}
        mayRate={mayRate}
        onSubmit={open}
      >
        <Button type="submit" look="primary" disabled={isOpening}>
          {text.open}
        </Button>
        <p class="hint">{text.createHint}</p>
      </RoomSettingsForm>
    </Panel>
  );
}

export function RoomsPage() {
  useTitle(text.title);
  const [mine, setMine] = useState<MyRooms | null>(null);
  useEffect(() => {
    void server.ask({ type: "get_my_rooms" }).then((answer) => {
      if (answer.type === "my_rooms") setMine(answer);
    });
  }, []);
  return (
    <div class="venue">
      <Masthead title={text.title} />
      <main class="venue-body slim">
        <OwnRooms rooms={mine?.rooms ?? []} />
        <NewRoom mayRate={mine?.may_rate === true} />
      </main>
    </div>
  );
}
