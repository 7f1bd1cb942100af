import text from "#text/grades";
import type { SecondOpinion } from "../generated/protocol";

type Chances = Pick<SecondOpinion, "chance" | "played_chance" | "missed">;

/** What a better card gains. The chances are left out unless they favour that card. */
export function chancesInWords({ missed, ...won }: Chances): string {
  const { chance, played_chance } = missed ?? won;
  if (chance <= played_chance) return text.aboutAsGood;
  return text.chances(text.goals[missed?.goal ?? "win"], chance, played_chance);
}
