import type { Count, Options, Result, Review, Row, View } from "../generated/protocol";
import { DEFENDERS_BONUS_2001, GAME_BONUS, LOSS_BONUS } from "../generated/rules";
import type { Game } from "../table/state/types";
import { cardNames, contractName, gameName, signed } from "./cards";
import { listed } from "./common";
import { doublingText } from "./doublings";
import { playerName } from "./names";
import { ramschHeadline, ramschReasons } from "./ramsch";
import { translated } from "./translated";

export const resultText = translated({
  en: {
    numbers:
      "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen",
    matadors: (held: boolean, count: string) => `${held ? "With" : "Without"} ${count}`,
    levels: {
      game: "game",
      hand: "hand",
      schneider: "schneider",
      schneider_announced: "announced",
      schwarz: "schwarz",
      schwarz_announced: "announced",
      ouvert: "ouvert",
      spitze: "Spitze",
    },
    times: "times",
    fixed: (contract: string) => `${contract} has a fixed value`,
    won: (who: string, contract: string) => `${who} wins ${contract}`,
    lost: (who: string, contract: string) => `${who} loses ${contract}`,
    passedIn: "Passed in",
    passedInDetail: "Nobody wanted to play. The deal counts, and the next player deals.",
    taken: (points: number, tricks: string) => `${points} card points, ${tricks}`,
    verdicts: {
      won: "",
      overbid: "",
      gave_up: "",
      too_few_points: "The declarer needs 61 card points.",
      announcement_missed: "The announcement was not made good.",
      took_a_trick: "The declarer took a trick.",
      spitze_missed: "The lowest trump did not take the last trick.",
      foul: "",
    },
    endings: {
      played: "",
      declarer_conceded: "The declarer conceded.",
      defenders_conceded: "The defenders conceded.",
      claimed: "The claim to the rest was accepted.",
      foul: "A breach of the rules ended the game.",
    },
    overbid: (bid: number, value: number, sum: string) =>
      `Overbid: the bid was ${bid}, but the game is worth only ${value}. The lowest multiple that reaches the bid is charged: ${sum}.`,
    skatCounts: (cards: string) => `The skat counts toward the matadors, and it held: ${cards}.`,
    doubled: (sum: string) => `A lost game counts double: ${sum}.`,
    notDoubled: "At this table a lost hand game is not doubled.",
    factors: (reasons: string) => `Doubled for each of: ${reasons}.`,
    lostBonus2001: (bonus: number, share: number) =>
      `The list takes off another ${bonus} and gives each defender ${share}.`,
    chargedToOthers: "In a Bierlachs, both opponents are charged with these points.",
    score: (score: string) => `Game points: ${score}.`,
    wonBonus: (bonus: number) => `The list adds ${bonus} for a won game.`,
    lostBonus: (bonus: number, share: number) =>
      `The list takes off another ${bonus} and gives each of the others ${share}.`,
    dealt: "The cards as dealt",
    discarded: "Discarded",
    untouched: "not picked up",
    upTo: (value: number) => `bid to ${value}`,
    passed: "passed",
    allTricks: "All tricks",
    review: "An earlier game",
    withheld: "The cards are shown once every table has played this deal.",
    game: (number: number) => `Game ${number}`,
    next: "Next game",
    waitingFor: (names: string) => `Waiting for ${names}`,
    seriesOver: "The series is over",
    winners: (names: string, count: number) =>
      `${names} ${count > 1 ? "share first place" : "wins the series"}`,
    rematch: "Rematch",
    joinRematch: "Join the rematch",
  },
  de: {
    numbers:
      "null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn",
    matadors: (held, count) =>
      held ? `Mit ${count.replace("eins", "einem")}` : `Ohne ${count.replace("eins", "einen")}`,
    levels: {
      game: "Spiel",
      hand: "Hand",
      schneider: "Schneider",
      schneider_announced: "angesagt",
      schwarz: "Schwarz",
      schwarz_announced: "angesagt",
      ouvert: "offen",
      spitze: "Spitze",
    },
    times: "mal",
    fixed: (contract) => `${contract} hat einen festen Wert`,
    won: (who, contract) => `${who} gewinnt ${contract}`,
    lost: (who, contract) => `${who} verliert ${contract}`,
    passedIn: "Eingepasst",
    passedInDetail: "Niemand wollte spielen. Das Spiel zählt, und der Nächste gibt.",
    taken: (points, tricks) => `${points} Augen, ${tricks}`,
    verdicts: {
      won: "",
      overbid: "",
      gave_up: "",
      too_few_points: "Der Alleinspieler braucht 61 Augen.",
      announcement_missed: "Die Ansage wurde nicht erfüllt.",
      took_a_trick: "Der Alleinspieler hat einen Stich bekommen.",
      spitze_missed: "Der kleinste Trumpf hat den letzten Stich nicht geholt.",
      foul: "",
    },
    endings: {
      played: "",
      declarer_conceded: "Der Alleinspieler hat aufgegeben.",
      defenders_conceded: "Die Gegenspieler haben geschenkt.",
      claimed: "Das Spiel wurde einvernehmlich abgekürzt.",
      foul: "Ein Regelverstoß hat das Spiel beendet.",
    },
    overbid: (bid, value, sum) =>
      `Überreizt: Gereizt waren ${bid}, das Spiel ist aber nur ${value} wert. Berechnet wird das kleinste Vielfache, das den Reizwert erreicht: ${sum}.`,
    skatCounts: (cards) => `Der Skat zählt bei den Spitzen mit, und darin lag: ${cards}.`,
    doubled: (sum) => `Verloren zählt doppelt: ${sum}.`,
    notDoubled: "An diesem Tisch zählt ein verlorenes Handspiel nicht doppelt.",
    factors: (reasons) => `Jeweils verdoppelt durch: ${reasons}.`,
    lostBonus2001: (bonus, share) =>
      `Die Liste zieht weitere ${bonus} ab und gibt jedem Gegenspieler ${share}.`,
    chargedToOthers: "Im Bierlachs werden diese Punkte beiden Gegnern als Miese angeschrieben.",
    score: (score) => `Spielpunkte: ${score}.`,
    wonBonus: (bonus) => `Die Liste zählt ${bonus} Punkte für den Sieg dazu.`,
    lostBonus: (bonus, share) =>
      `Die Liste zieht weitere ${bonus} ab und gibt jedem anderen ${share}.`,
    dealt: "So war gegeben",
    discarded: "Gedrückt",
    untouched: "nicht aufgenommen",
    upTo: (value) => `gereizt bis ${value}`,
    passed: "gepasst",
    allTricks: "Alle Stiche",
    review: "Früheres Spiel",
    withheld: "Die Karten siehst du, sobald alle Tische dieses Spiel beendet haben.",
    game: (number) => `Spiel ${number}`,
    next: "Nächstes Spiel",
    waitingFor: (names) => `Warten auf ${names}`,
    seriesOver: "Die Serie ist beendet",
    winners: (names, count) =>
      `${names} ${count > 1 ? "teilen sich den Sieg" : "gewinnt die Serie"}`,
    rematch: "Revanche",
    joinRematch: "Revanche mitspielen",
  },
});
const text = resultText;

export function headlineOf(view: Pick<View, "players">, { row }: Review): string {
  if (row.ramsch) return ramschHeadline(view, row, row.ramsch);
  if (row.result === null || row.declarer === null) return text.passedIn;
  const outcome = row.result.verdict === "won" ? text.won : text.lost;
  return outcome(playerName(view, row.declarer), contractName(row.result.contract));
}

/** "With two, game three, times Hearts" */
export function spokenCount(game: Game, { matadors, levels }: Count): string {
  const word = (number: number) => text.numbers.split(" ")[number] ?? `${number}`;
  const run = Math.abs(matadors);
  const steps = levels.map((level, index) => `${text.levels[level]} ${word(run + index + 1)}`);
  const times = `${text.times} ${gameName(game)}`;
  return [text.matadors(matadors > 0, word(run)), ...steps, times].join(", ");
}

export function product(base: number, value: number): string {
  return `${value / base}\u00a0×\u00a0${base}\u00a0=\u00a0${value}`;
}

export function calculationOf({ contract, count }: Result): [words: string, figures: string] {
  if (contract.game === "null") return [text.fixed(contractName(contract)), `${count.value}`];
  return [spokenCount(contract.game, count), product(count.base, count.value)];
}

/** Whatever else it takes to get from the count to the score. */
export function reasonsFor(view: Pick<View, "players">, { row, deal }: Review): string[] {
  const { result } = row;
  if (row.ramsch) return ramschReasons(view, row, row.ramsch);
  if (result === null) return [text.passedInDetail];
  const { bid, count, charged, score } = result;
  const isOverbid = charged > count.value;
  const jacks = deal.skat.filter((card) => card[1] === "J");
  return [
    text.endings[result.ending],
    text.verdicts[result.verdict],
    isOverbid ? text.overbid(bid, count.value, product(count.base, charged)) : "",
    isOverbid && jacks.length > 0 ? text.skatCounts(cardNames(jacks)) : "",
    `${result.doublings}` === "lost" ? text.doubled(product(charged, -score)) : "",
    score < 0 && !result.doublings.includes("lost") ? text.notDoubled : "",
  ].filter(Boolean);
}

/** Whether a row has more factors than the doubled loss, which a sentence explains. */
export function hasFactors({ result, ramsch, scores }: Row): boolean {
  return ramsch ? scores.some(Boolean) : Boolean(result?.doublings.some((each) => each !== "lost"));
}

export function bonusInWords(
  { result, seated, scores }: Row,
  scoring: Options["scoring"],
): string | null {
  if (scoring === "bierlachs")
    return scores.some((score) => score > 0) ? text.chargedToOthers : null;
  if (result === null || scoring === "plain") return null;
  if (result.score > 0) return text.wonBonus(GAME_BONUS);
  if (scoring === "seeger-fabian-2001") return text.lostBonus2001(GAME_BONUS, DEFENDERS_BONUS_2001);
  return text.lostBonus(GAME_BONUS, LOSS_BONUS / seated.length);
}

export function resultInWords(view: View, review: Review): string {
  const { result, ramsch, scores } = review.row;
  const points = scores.find(Boolean);
  const reasons = (result ?? ramsch)?.doublings.map((reason) => doublingText.names[reason]) ?? [];
  const factors =
    hasFactors(review.row) && reasons.length > 0 ? [text.factors(listed(reasons))] : [];
  const count = result ? [`${calculationOf(result).join(": ")}.`] : [];
  const score = points ? [text.score(signed(points, "+"))] : [];
  return [
    `${headlineOf(view, review)}.`,
    ...count,
    ...reasonsFor(view, review),
    ...factors,
    ...score,
  ].join(" ");
}
