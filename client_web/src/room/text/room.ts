import roomText from "#text/room/room";
import type { Named } from "../../generated/protocol";
import { tidy } from "../../text/names";

/** For use inside a sentence. */
export function shortName({ entrant, name }: Named): string {
  return tidy(name) || roomText.player(entrant + 1);
}

export function dotted(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}
