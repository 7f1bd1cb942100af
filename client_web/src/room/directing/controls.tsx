import { useState } from "preact/hooks";
import commonText from "#text/common";
import anytimeText from "#text/room/anytime";
import text from "#text/room/directing";
import listsText from "#text/room/lists";
import roomText from "#text/room/room";
import seatingText from "#text/room/seating";
import watchingText from "#text/room/watching";
import { MAX_CHAT } from "../../generated/rules";
import { confirmFirst } from "../../state/confirmation";
import { Submit } from "../../ui/button";
import { Form } from "../../ui/fields";
import { NameInput } from "../../ui/input";
import { JoinForm } from "../join-form";
import { Act, Go, RoomOpener } from "../parts/actions";
import { ManualLink } from "../parts/manual-link";
import { Panel } from "../parts/panel";
import { type NamedSettings, RoomSettingsForm } from "../setup/settings-form";
import { useRoom } from "../state/context";
import { mayChooseSeats } from "./fixed-seat";
import { Invitations } from "./invitations";

function AnnouncementForm({ onDone }: { onDone(): void }) {
  const room = useRoom();
  const [words, setWords] = useState("");
  return (
    <Form onSubmit={async () => (await room.act({ type: "announce", text: words })) && onDone()}>
      <NameInput label={text.announcement} maxLength={MAX_CHAT} value={words} onChange={setWords} />
      <Submit icon="send">{text.send}</Submit>
    </Form>
  );
}

function ChangeSettings({ onDone }: { onDone(): void }) {
  const room = useRoom();
  const { view } = room;
  function submit({ name, ...settings }: NamedSettings, only: string[], reprice: boolean) {
    async function onYes() {
      if (await room.act({ type: "change_settings", name, settings, only, reprice })) onDone();
    }
    if (settings.series !== view.series || settings.series === view.settings.series) return onYes();
    const detail = (view.phase === "break" ? text.endNow : text.endWith)(view.series);
    confirmFirst(text.endEarly, detail, onYes, { yes: text.end });
  }
  return (
    <RoomSettingsForm
      terms={{ ...view.settings, name: view.name }}
      view={view}
      mayRate={room.mayRate.value}
      onSubmit={submit}
    >
      <Submit>{commonText.save}</Submit>
    </RoomSettingsForm>
  );
}

export function StartSeries() {
  const { view } = useRoom();
  if (view.phase !== "entry" && view.phase !== "break") return null;
  const series = view.series + 1;
  return (
    <>
      {view.settings.check_in && <p>{text.present(view.present, view.entrants)}</p>}
      <Act
        move={{ type: "start_series", series }}
        label={text.start(series)}
        warning={text.startDetail(view.present - view.left_out, view.left_out)}
        look="primary"
        icon="play"
      />
    </>
  );
}

/** What a director may need even while playing at a table. */
export function UrgentControls() {
  const { view, isAnytime } = useRoom();
  const { paused, phase, series } = view;
  return (
    <>
      <RoomOpener label={text.announce} icon="chat">
        {(close) => <AnnouncementForm onDone={close} />}
      </RoomOpener>
      {!isAnytime && (paused || phase === "playing" || phase === "break") && (
        <Act
          move={{ type: "set_paused", paused: !paused }}
          label={paused ? text.resume : text.pause}
          icon={paused ? "play" : "pause"}
          look={paused ? "primary" : ""}
        />
      )}
      {phase === "playing" && (
        <Act
          move={{ type: "call_time", series }}
          label={isAnytime ? anytimeText.closeNow : text.callTime}
          warning={isAnytime ? anytimeText.closeNowDetail : text.callTimeDetail}
          icon="clock"
        />
      )}
    </>
  );
}

export function Controls() {
  const { view, part, hasRealCards, isAnytime } = useRoom();
  return (
    <Panel title={text.title}>
      {!isAnytime && <StartSeries />}
      <div class="actions">
        <UrgentControls />
        {view.phase !== "playing" && mayChooseSeats(view) && (
          <Go to={["seating"]} icon="people">
            {seatingText.open}
          </Go>
        )}
        {view.phase !== "entry" && !isAnytime && (
          <RoomOpener label={text.invite} icon="link">
            {() => <Invitations />}
          </RoomOpener>
        )}
        <RoomOpener label={text.settings} icon="settings">
          {(close) => <ChangeSettings onDone={close} />}
        </RoomOpener>
        {!isAnytime && (
          <Go to={["show"]} icon="expand">
            {watchingText.projector}
          </Go>
        )}
        {!isAnytime && part.entrant === null && part.may_join && view.phase !== "finished" && (
          <RoomOpener label={roomText.playToo} icon="people">
            {(close) => <JoinForm onDone={close} />}
          </RoomOpener>
        )}
        {view.phase === "playing" && hasRealCards && (
          <Go to={["print", "lists"]} icon="print">
            {listsText.printouts.lists}
          </Go>
        )}
        {view.phase === "playing" && !isAnytime && (
          <Go to={["print", "cards"]} icon="print">
            {listsText.printouts.cards}
          </Go>
        )}
      </div>
      <p>
        <ManualLink page="tournaments" label={commonText.manual} />
      </p>
    </Panel>
  );
}
