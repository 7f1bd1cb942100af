import text from "#text/hints";
import houseText from "#text/house-play";
import playText from "#text/play";
import type { Hint, View } from "../generated/protocol";
import { cardName, contractName } from "./cards";
import { listed } from "./common";
import { signed } from "./figures";
import { doublingInWords } from "./play";

const MISSING = "\0";
const listPoints = (worth?: number | null) =>
  typeof worth === "number" ? signed(worth, "+") : MISSING;

/** Empty if the sentence needs a figure that the server did not send. */
export function whyInWords({ move, why }: Pick<Hint, "move" | "why">): string {
  const sentence = text.reasons[why.code]({
    // The card is named, since after the preceding reason "it" could mean another card.
    card: move.type === "play" ? cardName(move.card) : MISSING,
    game: why.contract ? contractName(why.contract) : MISSING,
    chance: `${why.chance ?? MISSING}`,
    otherChance: `${why.other_chance ?? MISSING}`,
    points: `${why.points ?? MISSING}`,
    worth: listPoints(why.worth),
    otherWorth: listPoints(why.other_worth),
  });
  return sentence.includes(MISSING) ? "" : sentence;
}

/** On a phone the hint hides a house rule's `question`, so the advice "No" repeats the question. */
export function adviceInWords(move: Hint["move"], question: View["question"] = null): string {
  switch (move.type) {
    case "bid":
      return text.say(move.value);
    case "play":
      return cardName(move.card);
    case "declare": {
      const cards = listed(move.discards?.map((card) => cardName(card)) ?? []);
      const discards = cards && `, ${text.discard(cards)}`;
      return playText.declare(contractName(move.contract)) + discards;
    }
    case "push":
      return move.cards?.length
        ? text.passOn(listed(move.cards.map((card) => cardName(card))))
        : text.push;
    default:
      return {
        hold: playText.yes,
        pass: question ? `${houseText.ask[question]} ${houseText.no}` : playText.pass,
        pick_up: playText.pickUp,
        exchange: text.keep,
        double: doublingInWords(question),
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
