import text from "#text/club";
import type { ClubDetails } from "../generated/protocol";
import { USUAL_CATEGORIES } from "../generated/rules";
import { dotted } from "./common";
import { isolated } from "./names";

/** The usual categories are translated, and any other is as it was typed. */
export function categoryName(category: string): string {
  const usual = USUAL_CATEGORIES.find((each) => each === category);
  return usual ? text.usual[usual] : isolated(category);
}

export function detailsInWords({ club, pass_number, categories }: ClubDetails): string {
  const pass = pass_number && text.pass(isolated(pass_number));
  return dotted(isolated(club), pass, ...categories.map(categoryName));
}
