import type { Why } from "../../generated/protocol";

interface Figures {
  card: string;
  game: string;
  chance: string;
  otherChance: string;
  points: string;
  worth: string;
  otherWorth: string;
}
type Reasons = Record<Why["code"], (figures: Figures) => string>;

export default {
  thinking: "The expert is thinking …",
  follow: "Do that",
  say: (value: number) => `Say ${value}`,
  discard: (cards: string) => `discard ${cards}`,
  push: "Push the skat on",
  passOn: (cards: string) => `Pass on ${cards}`,
  keep: "Keep these cards",
  reasons: {
    only_card: () => "No other card may be played.",
    rule_of_thumb: () => "That is the rule of thumb here.",
    no_game: () => "These cards are too weak for any game.",
    no_higher_bid: () => "There is no higher bid.",
    rest_is_certain: () => "You are sure of the rest, however the cards lie.",
    played_out: () => "That did best in the deals that the expert played out.",
    as_good_as_any: (f) =>
      `No card is clearly better than the ${f.card}. Your side wins about ${f.chance}% of the time.`,
    safe_to_announce: (f) => `${f.game} held in every deal that the expert tried.`,
    best_chance: (f) =>
      `The ${f.card} gives your side the best chance: ${f.chance}%, against ${f.otherChance}% for the next best card.`,
    most_points: (f) =>
      `Your side wins about ${f.chance}% of the time with other cards too, but the ${f.card} brings the most card points: about ${f.points}.`,
    worth_bidding: (f) =>
      `${f.game} wins about ${f.chance}% of the time: ${f.worth} points on average, against ${f.otherWorth} for passing.`,
    not_worth_bidding: (f) =>
      `The best prospect at this bid, ${f.game}, wins about ${f.chance}% of the time: ${f.worth} points on average, against ${f.otherWorth} for passing.`,
    hand_is_better: (f) =>
      `${f.game} wins about ${f.chance}% of the time: ${f.worth} points on average, against ${f.otherWorth} with the skat.`,
    skat_is_better: (f) =>
      `With the skat you can expect ${f.worth} points, against ${f.otherWorth} for a hand game.`,
    best_game: (f) =>
      `No game promises more: it wins about ${f.chance}% of the time, for ${f.worth} points on average.`,
  } as Reasons,
};
