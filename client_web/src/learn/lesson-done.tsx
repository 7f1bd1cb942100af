import homeText from "#text/home";
import text from "#text/learn";
import lessonsText from "#text/lessons/index";
import { LESSON_ABOUT } from "../generated/course";
import { playComputers } from "../table-setup/opening";
import { Button, LinkButton } from "../ui/button";
import { Title } from "../ui/title";
import { OVERVIEW } from "./board";
import { IN_ORDER, inOwnDeck, type Lesson, learnHref, lessonHref, titleOf } from "./course";

export function LessonDone({ lesson }: { lesson: Lesson }) {
  const next = IN_ORDER[IN_ORDER.indexOf(lesson) + 1];
  const theme = Object.entries(LESSON_ABOUT).find(([, about]) => about === lesson)?.[0];
  return (
    <main class="guide-page lesson-done stack">
      <p class="overline">{text.done}</p>
      <Title>{titleOf(lesson)}</Title>
      <p class="felt">{inOwnDeck(lessonsText[lesson].rule)}</p>
      {next && (
        <LinkButton look="primary" icon="next" href={lessonHref(next)}>
          {text.next(titleOf(next))}
        </LinkButton>
      )}
      <LinkButton icon="bulb" href={learnHref(theme ? `puzzles/${theme}` : "puzzles")}>
        {theme ? text.puzzlesOnIt : text.solvePuzzles}
      </LinkButton>
      <Button icon="computer" onClick={playComputers}>
        {homeText.computers}
      </Button>
      <LinkButton look="quiet" icon="book" href={OVERVIEW}>
        {text.overview}
      </LinkButton>
    </main>
  );
}
