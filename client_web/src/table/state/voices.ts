// What is heard at the table: the cards, and the calls as players say them.

import doublingText from "#text/doublings";
import playText from "#text/play";
import type { Call } from "../../generated/protocol";
import { playSound, type Sound } from "../../platform/sound";
import { speak } from "../../platform/speech";
import { language, settings } from "../../state/settings";
import { contractName } from "../../text/cards";
import type { Happening } from "./happenings";
import type { Frame } from "./pacer";

const SOUNDS: Partial<Record<Happening["type"], Sound>> = {
  dealt: "deal",
  picked_up: "skat",
  pushed: "skat",
  played: "card",
  ended: "result",
};
/** By seat, so that the ear can tell who calls. */
const PITCHES = [1, 0.75, 1.25, 0.88, 1.12];

export function callInWords({ kind, value }: Call): string {
  return { bid: `${value}`, hold: playText.yes, pass: playText.pass }[kind];
}

export function spokenFor(happening: Happening): string | null {
  switch (happening.type) {
    case "called":
      return callInWords(happening.call);
    case "declared":
      return contractName(happening.contract);
    case "doubled":
      return doublingText.names[happening.reason];
    case "ramsch":
      return "Ramsch";
    default:
      return null;
  }
}

export function soundFrame({ view, happenings, interlude }: Frame, previous: Frame | null): void {
  const { sound, speech } = settings.value;
  if (sound) {
    for (const name of new Set(happenings.map(({ type }) => SOUNDS[type])))
      if (name) playSound(name);
    if (interlude === "gathering") playSound("gather");
    if (view.prompt && view.prompt.id !== previous?.view.prompt?.id) playSound("turn");
  }
  for (const happening of speech ? happenings : []) {
    const words = spokenFor(happening);
    const seat = "seat" in happening ? happening.seat : 0;
    if (words) speak(words, language.value, PITCHES[seat] ?? 1);
  }
}
