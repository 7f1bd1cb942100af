import type { View } from "../generated/protocol";

export type HouseQuestion = NonNullable<View["question"]>;
