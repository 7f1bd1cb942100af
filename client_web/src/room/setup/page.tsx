import { useState } from "preact/hooks";
import commonText from "#text/common";
import homeText from "#text/home";
import refusals from "#text/room/refusals";
import text from "#text/room/setup";
import type { RoomListing, RoomSettings } from "../../generated/protocol";
import { ROOM_DEFAULTS } from "../../generated/rules";
import { server } from "../../net/server";
import { useAnswer } from "../../net/use-answer";
import { notifyRefusal } from "../../state/notice";
import { dotted } from "../../text/common";
import { dayAndTime } from "../../text/figures";
import { roomTitle } from "../../text/room-title";
import { Submit } from "../../ui/button";
import { NameField, ownName } from "../../ui/fields";
import { PageFrame } from "../../ui/frame";
import { useTitle } from "../../ui/hooks";
import { ListingItem } from "../../ui/listing";
import { Masthead } from "../masthead";
import { ManualLink } from "../parts/manual-link";
import { Typed } from "../parts/name";
import { Panel } from "../parts/panel";
import { roomKeys } from "../state/keys";
import { hrefIn } from "../state/paths";
import { type NamedSettings, RoomSettingsForm } from "./settings-form";

function OwnRooms({ rooms }: { rooms: RoomListing[] }) {
  if (rooms.length === 0) return null;
  return (
    <Panel title={homeText.rooms}>
      <ul>
        {rooms.map(({ room, name, phase, at }) => (
          <ListingItem
            key={room}
            href={hrefIn(room, "")}
            title={
              <b>
                <Typed text={roomTitle(name)} />
              </b>
            }
            detail={dotted(text.phases[phase], dayAndTime(at))}
            end={homeText.visit}
          />
        ))}
      </ul>
    </Panel>
  );
}

function NewRoom({ mayRate }: { mayRate: boolean }) {
  const [isOpening, setIsOpening] = useState(false);
  async function open({ name, ...settings }: NamedSettings) {
    setIsOpening(true);
    const answer = await server.ask({ type: "open_room", name, director: ownName(), settings });
    setIsOpening(false);
    if (answer.type === "error") return notifyRefusal(answer.reason, refusals);
    roomKeys.update(answer.room, { direct: answer.keys.director });
    location.hash = hrefIn(answer.room, "");
  }
  return (
    <Panel title={text.create}>
      <p>
        <ManualLink page="tournaments" label={commonText.manual} />
        {" · "}
        <ManualLink page="hall" label={text.checklist} />
      </p>
      <RoomSettingsForm
        terms={{ ...(ROOM_DEFAULTS as unknown as RoomSettings), name: "" }}
        lead={<NameField required />}
        mayRate={mayRate}
        onSubmit={open}
      >
        <Submit disabled={isOpening}>{text.open}</Submit>
        <p class="hint">{text.createHint}</p>
      </RoomSettingsForm>
    </Panel>
  );
}

export function RoomsPage() {
  useTitle(text.title);
  const { answer } = useAnswer({ type: "get_my_rooms" });
  const mine = answer?.type === "my_rooms" ? answer : null;
  return (
    <PageFrame look="room slim" masthead={<Masthead title={text.title} />}>
      <OwnRooms rooms={mine?.rooms ?? []} />
      <NewRoom mayRate={mine?.may_rate === true} />
    </PageFrame>
  );
}
