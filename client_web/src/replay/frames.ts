import type { Call, Mistake, Outlook, Replay, Said, Step } from "../generated/protocol";
import type { PlayedCard } from "../net/types";
import { type Moment, momentsOf, POSITIONS } from "../table/state/replay";
import { playerName } from "../text/names";

export type ReplayHappening =
  | { type: "dealt" | "declared" | "over" }
  | { type: "said"; said: Said }
  | { type: "played"; step: number; play: PlayedCard };

/** One step of a replay. The card being played shows both in the trick and in the hand. */
export interface ReplayFrame extends Moment {
  happening: ReplayHappening;
  /** Each position's latest call, during the auction. */
  calls: (Call | undefined)[];
}

export function framesOf({ review, auction }: Replay): ReplayFrame[] {
  return momentsOf(review).flatMap((moment, index, moments): ReplayFrame[] => {
    const play = moment.plays.at(-1);
    const frame = { ...moment, calls: [] };
    if (moment.stage === "over") return [{ ...frame, happening: { type: "over" } }];
    if (moment.stage === "dealt") {
      const words = auction.map((said, count): ReplayFrame => {
        const soFar = auction.slice(0, count + 1);
        const calls = POSITIONS.map((at) => soFar.findLast((s) => s.position === at)?.call);
        return { ...moment, calls, happening: { type: "said", said } };
      });
      return [{ ...frame, happening: { type: "dealt" } }, ...words];
    }
    if (!play) return [{ ...frame, happening: { type: "declared" } }];
    // The deal and the declaration come before the first card.
    const happening = { type: "played", step: index - 2, play } as const;
    return [{ ...frame, hands: moments[index - 1]?.hands ?? [], happening }];
  });
}

export function stepIn({ happening }: ReplayFrame): number | null {
  return happening.type === "played" ? happening.step : null;
}

export function trickOf(step: number): number {
  return Math.floor(step / POSITIONS.length) + 1;
}

export function nameAt(replay: Replay, position: number): string {
  return playerName(replay, replay.review.row.playing[position] ?? 0);
}

export function declarerOf({ review: { row } }: Replay): number {
  return row.playing.indexOf(row.declarer ?? -1);
}

export function isSame(one: Outlook, other: Outlook): boolean {
  return one.wins === other.wins && one.points === other.points;
}

export function bestOutlook({ choices, outlook }: Step): Outlook {
  return choices[0]?.outlook ?? outlook;
}

/** A mistake, with the position that made it and the frame that shows it. */
export interface Finding {
  mistake: Mistake;
  position: number;
  frame: number;
}

export function frameShowing(
  frames: ReplayFrame[],
  { kind, step }: Pick<Mistake, "kind" | "step">,
): number {
  // The auction begins with the frame after the deal.
  if (kind === "call") return step + 1;
  return frames.findIndex((frame) =>
    kind === "card" ? stepIn(frame) === step : frame.happening.type === "declared",
  );
}
