import { type ReadonlySignal, signal } from "@preact/signals";

function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

export const prefersDark = media("(prefers-color-scheme: dark)");
export const prefersReducedMotion = media("(prefers-reduced-motion: reduce)");
export const isRoomy = media("(min-width: 700px) and (min-height: 600px)");
/** A tablet is as wide, but its width is better spent on the cards. */
export const hasSpaceForSidebar = media(
  "(min-width: 1240px) and (min-height: 600px) and (pointer: fine)",
);
