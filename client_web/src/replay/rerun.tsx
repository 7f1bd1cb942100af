import { useState } from "preact/hooks";
import playText from "#text/play";
import text from "#text/replay";
import type { Replay } from "../generated/protocol";
import { settings } from "../state/settings";
import { POSITIONS } from "../table/state/replay";
import { isOpeningTable, openTable } from "../table-setup/opening";
import { Submit } from "../ui/button";
import { Form, ownName, Select } from "../ui/fields";
import { LevelChoice } from "../ui/level-choice";
import type { GameSource } from "./analysis";
import { declarerOf, nameAt } from "./frames";

export function Rerun({ game, replay }: { game: GameSource; replay: Replay }) {
  const [position, setPosition] = useState(Math.max(declarerOf(replay), 0));
  const { level } = settings.value;
  return (
    <Form
      onSubmit={() => openTable({ type: "replay_deal", game, position, name: ownName(), level })}
    >
      <h2>{text.playYourself}</h2>
      <p class="hint">{text.playYourselfHint}</p>
      <Select
        label={text.seat}
        value={position}
        options={POSITIONS}
        show={(at) => `${nameAt(replay, at)} (${playText.positions[at]})`}
        onChange={setPosition}
      />
      <LevelChoice />
      <Submit icon="play" disabled={isOpeningTable.value}>
        {text.play}
      </Submit>
    </Form>
  );
}
