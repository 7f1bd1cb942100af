import roomText from "#text/room/room";
import type { Named } from "../../generated/protocol";
import { safeName } from "../../text/names";

/** For use inside a sentence. */
export function shortName({ entrant, name }: Named): string {
  return safeName(name) || roomText.player(entrant + 1);
}
