import playText from "#text/play";
import text from "#text/practice";
import type { Hint, Why } from "../generated/protocol";
import { cardName, cardNames, contractName } from "./cards";
import { signed } from "./figures";

export function whyInWords(why: Why): string {
  return text.reasons[why.code]({
    game: why.contract ? contractName(why.contract) : "",
    chance: `${why.chance}`,
    otherChance: `${why.other_chance}`,
    points: `${why.points}`,
    worth: signed(why.worth ?? 0, "+"),
    otherWorth: signed(why.other_worth ?? 0, "+"),
  });
}

export function adviceInWords(move: Hint["move"]): string {
  switch (move.type) {
    case "bid":
      return text.say(move.value);
    case "play":
      return cardName(move.card);
    case "declare": {
      const discards = move.discards?.length ? `, ${text.discard(cardNames(move.discards))}` : "";
      return playText.declare(contractName(move.contract)) + discards;
    }
    default:
      return {
        hold: playText.yes,
        pass: playText.pass,
        pick_up: playText.pickUp,
        push: text.push,
        exchange: text.keep,
        double: text.double,
        kontra: "Kontra",
        concede: playText.concede,
        withdraw: playText.withdraw,
        claim: playText.claim,
        take_back: playText.takeBack,
        agree: playText.agree,
        decline: playText.decline,
      }[move.type];
  }
}
