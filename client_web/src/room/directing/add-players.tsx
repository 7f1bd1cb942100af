import { useState } from "preact/hooks";
import directingText from "#text/room/directing";
import { notify } from "../../state/notice";
import { useRoom } from "../state/context";
import { entrantsPath } from "../state/entry-list";
import { EntryListForm } from "./entry-list-form";
import { Register, Registers } from "./register";

export function AddPlayers({ onDone }: { onDone(): void }) {
  const room = useRoom();
  const [group, setGroup] = useState<string | null>(null);
  function added(count: number) {
    onDone();
    notify(directingText.added(count));
  }
  if (group) return <Register group={group} onBack={() => setGroup(null)} onDone={onDone} />;
  const hasTeams = room.view.settings.team_size !== null;
  return (
    <EntryListForm path={entrantsPath(room)} hasTeams={hasTeams} onAdded={added}>
      <Registers onChoose={(chosen) => setGroup(chosen.group)} />
    </EntryListForm>
  );
}
