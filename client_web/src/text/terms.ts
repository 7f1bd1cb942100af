import listText from "#text/list";
import text from "#text/terms";
import type { Options } from "../generated/protocol";
import { BIERLACHS_TARGETS } from "../generated/rules";
import { language } from "../state/settings";

export function stakeInWords(stake: number | null): string {
  return stake === null ? text.noStake : text.perPoint(stake.toLocaleString(language.value));
}

export function scoringInWords({ scoring, target, seats }: Options): string {
  const name = listText.scorings[scoring];
  if (scoring !== "bierlachs") return name;
  return `${name} (${text.minusPoints(target ?? BIERLACHS_TARGETS[seats])})`;
}
