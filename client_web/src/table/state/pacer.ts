import { batch, signal } from "@preact/signals";
import type { Trick, View } from "../../generated/protocol";
import { prefersReducedMotion } from "../../platform/media";
import { settings } from "../../state/settings";
import { closingView, type Happening, happeningsBetween } from "./happenings";

/** One state of the table on screen. */
export interface Frame {
  view: View;
  /** What led to it. */
  happenings: Happening[];
  /** How long it stays at least, at the normal pace. */
  milliseconds: number;
  /** Set while the dealer deals, a full trick lies open, or its winner gathers it. */
  interlude?: "dealing" | "trick" | "gathering";
  trick?: Trick;
}

const DEALING_MS = 1700;
const TRICK_MS = 1300;
const GATHERING_MS = 320;
const PAUSE_MS: Partial<Record<Happening["type"], number>> = {
  called: 550,
  picked_up: 400,
  declared: 700,
  played: 330,
  ramsch: 700,
  pushed: 700,
  doubled: 700,
  declined: 400,
  exchanged: 400,
};
const HURRY_FROM_BACKLOG = 12;
const SKIP_FROM_BACKLOG = 60;

function framesBetween(before: View | null, view: View): Frame[] {
  const happenings = happeningsBetween(before, view);
  // An interlude has no prompt, so that a double tap cannot play a card to the next trick.
  const unasked = { ...view, prompt: null };
  const settled = { view, happenings: [], milliseconds: 0 };
  const last = happenings.at(-1);
  if (last?.type === "dealt" && !prefersReducedMotion.value) {
    return [{ view: unasked, happenings, milliseconds: DEALING_MS, interlude: "dealing" }, settled];
  }
  const trick = happenings.find((happening) => happening.type === "took_trick")?.trick;
  if (trick && view.trick.length === 0) {
    return [
      { view: unasked, happenings, milliseconds: TRICK_MS, interlude: "trick", trick },
      { view: unasked, happenings: [], milliseconds: GATHERING_MS, interlude: "gathering", trick },
      settled,
    ];
  }
  const milliseconds = Math.max(0, ...happenings.map(({ type }) => PAUSE_MS[type] ?? 0));
  return [{ view, happenings, milliseconds }];
}

/** Shows the server's views one after another, slowly enough for people to follow. */
export class Pacer {
  readonly frame = signal<Frame | null>(null);
  private latest: View | null = null;
  private readonly queue: Frame[] = [];
  private timer: number | null = null;

  constructor(private readonly onShown: (frame: Frame, previous: Frame | null) => void) {}

  push(view: View): void {
    const closing = this.latest && view.review && closingView(this.latest, view.review);
    for (const next of closing ? [closing, view] : [view]) {
      this.queue.push(...framesBetween(this.latest, next));
      this.latest = next;
    }
    if (this.timer === null) this.advance();
  }

  stop(): void {
    clearTimeout(this.timer ?? undefined);
    this.timer = null;
  }

  private advance(): void {
    this.stop();
    for (let frame = this.queue.shift(); frame; frame = this.queue.shift()) {
      this.show(frame);
      const milliseconds = frame.milliseconds * this.tempo();
      if (milliseconds > 0) {
        this.timer = setTimeout(() => this.advance(), milliseconds);
        return;
      }
    }
  }

  private show(frame: Frame): void {
    const previous = this.frame.value;
    batch(() => {
      this.frame.value = frame;
      this.onShown(frame, previous);
    });
  }

  private tempo(): number {
    if (document.hidden || this.queue.length >= SKIP_FROM_BACKLOG) return 0;
    return settings.value.pace / (this.queue.length >= HURRY_FROM_BACKLOG ? 2 : 1);
  }
}
