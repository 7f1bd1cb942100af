import type { Player, SheetView, WriteLine } from "../../generated/protocol";
import type { Waiting } from "../../net/outbox";
import type { LineDraft } from "./line-draft";

/** A game as it was entered, with the names that its form showed. */
export interface TypedLine {
  move: WriteLine;
  draft: LineDraft;
  players: Player[];
}

export type WaitingLine = Waiting<TypedLine>;

/** Who deals after the waiting lines, assuming the usual order. `check` verifies it on sending. */
export function dealerAfter(
  waiting: WaitingLine[],
  { dealer, seated }: Pick<SheetView, "dealer" | "seated">,
): number {
  const last = waiting.at(-1)?.typed.move.dealer ?? null;
  return last === null ? dealer : (seated[(seated.indexOf(last) + 1) % seated.length] ?? dealer);
}
