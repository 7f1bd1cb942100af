// What house rules add to the happenings of a game, and their words for screen readers.

import doublingText from "#text/doublings";
import text from "#text/house-play";
import type { View } from "../../generated/protocol";
import { cardNames } from "../../text/cards";
import { type Doubling, doublingsInWords, factorOf, upcomingInWords } from "../../text/doublings";
import type { HouseQuestion } from "../../text/house-play";
import { seatName } from "../../text/names";

export type HouseHappening =
  | { type: "ramsch" }
  | { type: "pushed"; seat: number; isUnseen: boolean }
  | { type: "doubled"; seat: number; reason: Doubling }
  | { type: "exchanged"; seat: number }
  | { type: "declined"; seat: number; question: HouseQuestion };

export function* houseHappenings(before: View, after: View): Generator<HouseHappening> {
  const doublings = after.doublings.slice(before.doublings.length);
  const { question, turn } = before;
  if (question && turn !== null && (after.question !== question || after.turn !== turn)) {
    const saidYes = doublings.length > 0 || Boolean(after.contract) !== Boolean(before.contract);
    if (question === "exchange") yield { type: "exchanged", seat: turn };
    else if (question !== "push" && !saidYes) yield { type: "declined", seat: turn, question };
  }
  if (after.ramsch && !before.ramsch) yield { type: "ramsch" };
  for (const [position, seat] of after.playing.entries()) {
    const isUnseen = after.pushes[position];
    if (isUnseen !== undefined && position >= before.pushes.length) {
      yield { type: "pushed", seat, isUnseen };
    }
  }
  for (const { seat, reason } of doublings) {
    if (seat !== null) yield { type: "doubled", seat, reason };
  }
}

export function doubledInWords({ doublings }: View): string {
  if (doublings.length === 0) return "";
  return doublingText.counts(factorOf(doublings.length), doublingsInWords(doublings));
}

export function toComeInWords({ upcoming, options }: View): string {
  return upcoming.length > 0 ? doublingText.toCome(upcomingInWords(upcoming, options.rules)) : "";
}

export function partnersInWords({ prompt }: View): string {
  if (prompt?.type !== "exchange_prompt") return "";
  return `${text.partners}: ${cardNames(prompt.partners)}.`;
}

export function houseHappeningInWords(view: View, happening: HouseHappening): string {
  if (happening.type === "ramsch") return text.ramschBegins;
  const who = seatName(view, happening.seat);
  switch (happening.type) {
    case "pushed":
      return (happening.isUnseen ? text.pushesUnseen : text.laysAway)(who);
    case "exchanged":
      return text.exchanged(who);
    case "declined":
      return text.declines(who, text.chances[happening.question]);
    case "doubled": {
      const { reason } = happening;
      const call =
        reason === "knock" ? text.knocks(who) : text.says(who, doublingText.names[reason]);
      return `${reason === "push" ? "" : call} ${doubledInWords(view)}`;
    }
  }
}
