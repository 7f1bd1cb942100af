import cardsText from "#text/cards";
import text from "#text/lessons/index";
import { type LESSON_ABOUT, LESSONS } from "../generated/course";
import { hrefOf } from "../state/route";
import { deck } from "../state/settings";
import type { StepText } from "../text/lesson-texts";

export type Lesson = keyof typeof LESSONS;
export type Theme = keyof typeof LESSON_ABOUT;
export const IN_ORDER = Object.keys(LESSONS) as Lesson[];

export const learnHref = (path: string) => hrefOf({ page: "learn", path });
export const lessonHref = (lesson: Lesson) => learnHref(`lesson/${lesson}`);

/** Lessons are written for French cards. This puts in the names of the German suits and courts. */
export function inOwnDeck(words: string): string {
  if (deck.value !== "german") return words;
  const { french, german, jacks } = cardsText;
  const names = new Map([[jacks.french.toLowerCase(), jacks.german]]);
  for (const key of Object.keys(french) as (keyof typeof french)[])
    names.set(french[key].toLowerCase(), german[key]);
  return words.replace(/\p{L}+/gu, (word) => names.get(word.toLowerCase()) ?? word);
}

export const titleOf = (lesson: Lesson) => inOwnDeck(text[lesson].title);

export function wordsOf(lesson: Lesson, step: string): StepText {
  const steps: Record<string, StepText> = text[lesson].steps;
  return (steps[step] ?? []).map((words) => words && inOwnDeck(words)) as StepText;
}
