import text from "#text/doublings";
import type { Doubled, HouseRules, Stretch } from "../generated/protocol";
import { ruleName } from "./house-rules";

export type Doubling = Doubled["reason"];

export function factorOf(doublings: number): number {
  return 2 ** doublings;
}

/** "Bock, Pushed twice" */
export function doublingsInWords(doublings: Doubled[]): string {
  const reasons = doublings.map(({ reason }) => reason);
  const words = [...new Set(reasons)].map((reason) => {
    const times = reasons.filter((each) => each === reason).length;
    return times > 1 ? text.repeated(text.names[reason], times) : text.names[reason];
  });
  return words.join(", ");
}

/** "2 Bock (×4), 1 Bock, 3 Schieberamsch" */
export function upcomingInWords(upcoming: Stretch[], rules: HouseRules): string {
  const words = upcoming.map(({ games, bocks, ramsch }) => {
    const kind = ramsch ? ruleName(rules.after_bock ?? "ramsch") : text.names.bock;
    return `${games}\u00a0${kind}${bocks > 1 ? `\u00a0(×${factorOf(bocks)})` : ""}`;
  });
  return words.join(", ");
}
