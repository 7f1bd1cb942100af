import type { Contract, DescribedGame, EditSheet, SheetRow } from "../../generated/protocol";
import { BID_VALUES, SEATS_PLAYING } from "../../generated/rules";

export type SheetMove = EditSheet["move"];
export type Entry = SheetRow["entry"];

export function plainContract(game: Contract["game"]): Contract {
  return { game, hand: false, announced: null, ouvert: false, spitze: false, revolution: false };
}

export const FIRST_GAME: DescribedGame = {
  contract: plainContract("clubs"),
  matadors: 1,
  bid: BID_VALUES[0],
  outcome: "won",
  points: null,
  calls: 0,
  foul: null,
  defenders_points: 0,
  spitze_missed: false,
};

/** Forehand, middlehand and rearhand. */
export function playingWith(dealer: number, seated: number[]): number[] {
  const seats = SEATS_PLAYING[seated.length as 3 | 4 | 5][seated.indexOf(dealer)] ?? [];
  return seats.map((seat) => seated[seat] ?? dealer);
}
