// The shape of the lessons' words. The compiler asks each language for every step of the course.
// Write suits and courts as a French pack names them: `inOwnDeck` swaps them word by word.
import type { CHAPTERS, LESSONS } from "../generated/course";

/** What is asked, and why an answer is right or wrong. Some steps have no wrong answer. */
export type StepText = [ask: string, right: string, wrong?: string];

export type ChapterText<Chapter extends keyof typeof CHAPTERS> = {
  [Lesson in (typeof CHAPTERS)[Chapter][number]]: {
    title: string;
    /** The rule of thumb to take away. */
    rule: string;
    steps: Record<(typeof LESSONS)[Lesson][number][number], StepText>;
  };
};
