import { LESSON_ABOUT } from "../generated/course";
import { IN_ORDER, type Theme } from "./course";
import { LessonPage } from "./lesson";
import { Overview } from "./overview";
import { PuzzlePage } from "./puzzle";

const THEMES = Object.keys(LESSON_ABOUT) as Theme[];

/** `path` is `lesson/NAME`, `about/THEME`, `daily`, or `puzzles` or `mistakes` with any `/THEME`. */
export function LearnPages({ path }: { path: string }) {
  const [part, name] = path.split("/");
  const theme = THEMES.find((each) => each === name);
  const lesson =
    part === "about" ? theme && LESSON_ABOUT[theme] : IN_ORDER.find((each) => each === name);
  if (part === "puzzles") return <PuzzlePage source="rated" theme={theme} />;
  if (part === "daily" || part === "mistakes") return <PuzzlePage source={part} theme={theme} />;
  return lesson ? <LessonPage lesson={lesson} /> : <Overview />;
}
