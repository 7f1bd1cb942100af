import type { Hint, Why } from "../generated/protocol";
import { cardName, cardNames, contractName, signed } from "./cards";
import { playText } from "./play";
import { translated } from "./translated";

interface Figures {
  game: string;
  chance: string;
  otherChance: string;
  points: string;
  worth: string;
  otherWorth: string;
}
type Reasons = Record<Why["code"], (figures: Figures) => string>;

export const practiceText = translated({
  en: {
    analysis: "Replay and analysis",
    records: "Open game records",
    computers: "Computer players",
    level: "Level of the computers",
    levels: { beginner: "Beginner", club: "Club", expert: "Expert" },
    givenDeal: "Known deal: practice only",
    givenDealDetail:
      "These are the cards of an earlier game. Nothing was shuffled, so there is no fairness check, and the result counts nowhere.",
    again: "Play it again",
    hint: "Hint",
    thinking: "The expert is thinking …",
    follow: "Do that",
    say: (value: number) => `Say ${value}`,
    discard: (cards: string) => `discard ${cards}`,
    push: "Push the skat on",
    keep: "Keep these cards",
    double: "Double",
    reasons: {
      only_card: () => "No other card may be played.",
      rule_of_thumb: () => "That is the rule of thumb here.",
      best_chance: (f) =>
        `It gives your side the best chance: ${f.chance}%, against ${f.otherChance}% for the next best card.`,
      most_points: (f) =>
        `The chance is about ${f.chance}% with other cards too, but this one brings your side most: about ${f.points} card points.`,
      worth_bidding: (f) =>
        `${f.game} wins about ${f.chance}% of the time, for ${f.worth} points on average.`,
      not_worth_bidding: (f) =>
        `The best prospect at this bid, ${f.game}, wins about ${f.chance}% of the time. At ${f.worth} points on average it is not worth it.`,
      hand_is_better: (f) =>
        `${f.game} wins about ${f.chance}% of the time: ${f.worth} points on average, against ${f.otherWorth} with the skat.`,
      skat_is_better: (f) =>
        `With the skat you can expect ${f.worth} points, against ${f.otherWorth} for a hand game.`,
      best_game: (f) =>
        `No game promises more: it wins about ${f.chance}% of the time, for ${f.worth} points on average.`,
    } as Reasons,
  },
  de: {
    analysis: "Nachspielen und Analyse",
    records: "Spieldateien öffnen",
    computers: "Computerspieler",
    level: "Spielstärke der Computer",
    levels: { beginner: "Anfänger", club: "Verein", expert: "Experte" },
    givenDeal: "Bekanntes Blatt: nur zur Übung",
    givenDealDetail:
      "Das sind die Karten eines früheren Spiels. Gemischt wurde nicht, also entfällt die Prüfung, und das Ergebnis zählt nirgends.",
    again: "Noch einmal spielen",
    hint: "Tipp",
    thinking: "Der Experte überlegt …",
    follow: "So machen",
    say: (value) => `${value} sagen`,
    discard: (cards) => `${cards} drücken`,
    push: "Den Skat weiterschieben",
    keep: "Diese Karten behalten",
    double: "Verdoppeln",
    reasons: {
      only_card: () => "Keine andere Karte ist erlaubt.",
      rule_of_thumb: () => "So lautet hier die Faustregel.",
      best_chance: (f) =>
        `Sie gibt deiner Partei die beste Chance: ${f.chance}\u00a0% gegenüber ${f.otherChance}\u00a0% mit der nächstbesten Karte.`,
      most_points: (f) =>
        `Die Chance liegt auch mit anderen Karten bei etwa ${f.chance}\u00a0%, aber diese bringt deiner Partei am meisten: etwa ${f.points} Augen.`,
      worth_bidding: (f) =>
        `${f.game} gewinnt in etwa ${f.chance}\u00a0% der Fälle und bringt im Schnitt ${f.worth} Punkte.`,
      not_worth_bidding: (f) =>
        `Das beste Spiel bei diesem Reizwert, ${f.game}, gewinnt in etwa ${f.chance}\u00a0% der Fälle. Bei ${f.worth} Punkten im Schnitt lohnt das nicht.`,
      hand_is_better: (f) =>
        `${f.game} gewinnt in etwa ${f.chance}\u00a0% der Fälle: im Schnitt ${f.worth} Punkte gegenüber ${f.otherWorth} mit Skat.`,
      skat_is_better: (f) =>
        `Mit Skat sind ${f.worth} Punkte zu erwarten, aus der Hand ${f.otherWorth}.`,
      best_game: (f) =>
        `Kein Spiel verspricht mehr: Es gewinnt in etwa ${f.chance}\u00a0% der Fälle und bringt im Schnitt ${f.worth} Punkte.`,
    },
  },
});
const text = practiceText;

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
