import type { View } from "../generated/protocol";
import { announce } from "../state/announcements";
import { settings } from "../state/settings";
import { isTyping } from "../ui/hooks";
import * as narration from "./state/narration";
import type { Table } from "./state/session";

const READINGS: Record<string, (view: View) => string> = {
  h: narration.handInWords,
  t: narration.situationInWords,
  l: narration.lastTrickInWords,
  s: narration.standingsInWords,
};

/** Keys that read the game out for blind players. Returns a function that removes them. */
export function readAloudOnKey(table: Table): () => void {
  function onKey(event: KeyboardEvent) {
    const reading = READINGS[event.key];
    const isCommand = event.ctrlKey || event.metaKey || event.altKey;
    if (reading && settings.value.shortcuts && !isCommand && !isTyping()) {
      announce(reading(table.view));
    }
  }
  addEventListener("keydown", onKey);
  return () => removeEventListener("keydown", onKey);
}
