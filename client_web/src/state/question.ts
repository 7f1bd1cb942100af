import { signal } from "@preact/signals";

export interface Question {
  title: string;
  detail: string;
  /** The label of the button that goes ahead. */
  yes: string;
  /** The label of a box that can be ticked first. */
  tick?: string;
  onYes(isTicked: boolean): void;
}

/** The "are you sure?" that is open, if any. */
export const question = signal<Question | null>(null);
