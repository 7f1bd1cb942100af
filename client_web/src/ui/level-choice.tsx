import text from "#text/practice";
import { server } from "../net/server";
import { changeSettings, settings } from "../state/settings";
import { explain } from "../text/refusals";
import { Segments } from "./fields";

/** Sets the level of whichever computer players this browser asks for next. */
export function LevelChoice({ look = "" }: { look?: string }) {
  if (!server.hasExpert.value) return <p class="hint">{explain({ type: "no_expert" })}</p>;
  return (
    <Segments
      look={`levels ${look}`}
      label={text.level}
      value={settings.value.level}
      options={["beginner", "club", "expert"]}
      show={(level) => text.levels[level]}
      onChange={(level) => changeSettings({ level })}
    />
  );
}
