import { signal } from "@preact/signals";

export interface Confirmation {
  title: string;
  detail: string;
  /** The label of the button that goes ahead. */
  yes: string;
  /** The label of a box that can be ticked first. */
  tick?: string;
  onYes(isTicked: boolean): void;
}

/** The "are you sure?" that is open, if any. */
export const confirmation = signal<Confirmation | null>(null);

/** Calls `onYes`: at once if there is no `warning`, and otherwise once the user has confirmed. */
export function confirmFirst(
  label: string,
  warning: string | undefined,
  onYes: Confirmation["onYes"],
  more?: Pick<Confirmation, "tick"> & { yes?: string },
): void {
  if (warning) confirmation.value = { title: label, detail: warning, yes: label, onYes, ...more };
  else onYes(false);
}
