import text from "#text/practice";
import { server } from "../net/server";
import { explain } from "../text/refusals";
import { Segments, setting } from "./fields";

/** Sets the level of whichever computer players this browser asks for next. */
export function LevelChoice({ look = "" }: { look?: string }) {
  if (!server.hasExpert.value) return <p class="hint">{explain({ type: "no_expert" })}</p>;
  return (
    <Segments
      {...setting("level")}
      look={`levels ${look}`}
      label={text.level}
      options={["beginner", "club", "expert"]}
      show={(level) => text.levels[level]}
    />
  );
}
