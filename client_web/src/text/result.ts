import doublingText from "#text/doublings";
import text from "#text/result";
import type { Count, Options, Result, Review, Row, View } from "../generated/protocol";
import { DEFENDERS_BONUS_2001, GAME_BONUS, LOSS_BONUS } from "../generated/rules";
import type { Game } from "../net/types";
import { cardNames, contractName, gameName } from "./cards";
import { listed } from "./common";
import { signed } from "./figures";
import { playerName } from "./names";
import { ramschHeadline, ramschReasons } from "./ramsch";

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

/** The sentences that explain how the count became the score, such as an overbid or a loss. */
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

/** Whether a row needs a list of factors. The doubling of a loss alone gets a sentence instead. */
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
