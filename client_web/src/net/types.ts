import type { Act, Card, Contract, Options, View } from "../generated/protocol";

export type Move = Act["move"];

export type OfferedMove = Extract<Move, { type: View["offers"][number] }>;
export type TurnMove = Exclude<Move, OfferedMove>;
export type Prompt = NonNullable<View["prompt"]>;
export type Order = NonNullable<View["order"]>;
export type Game = Contract["game"];

export interface PlayedCard {
  seat: number;
  card: Card;
}

export const GAMES: Game[] = ["diamonds", "hearts", "spades", "clubs", "grand", "null"];

export type Scoring = Options["scoring"];
