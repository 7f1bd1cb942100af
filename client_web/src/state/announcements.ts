import { signal } from "@preact/signals";

const KEPT = 40;

/** What screen readers are told, oldest first. */
export const announcements = signal<{ id: number; text: string }[]>([]);
let count = 0;

export function announce(...sentences: string[]): void {
  const added = sentences.filter(Boolean).map((text) => ({ id: count++, text }));
  if (added.length > 0) announcements.value = [...announcements.value, ...added].slice(-KEPT);
}
