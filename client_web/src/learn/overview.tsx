import commonText from "#text/common";
import text from "#text/learn";
import { CHAPTERS } from "../generated/course";
import type { Course } from "../generated/protocol";
import { hrefOf } from "../state/route";
import { Answer } from "../ui/asking";
import { LinkButton } from "../ui/button";
import { ListingBox } from "../ui/listing";
import { Title } from "../ui/title";
import { IN_ORDER, learnHref, lessonHref, titleOf } from "./course";

function Contents({ course }: { course: Course }) {
  const { lessons_done: done, mistakes, tried } = course;
  const next = IN_ORDER.find((lesson) => !done.includes(lesson));
  return (
    <div class="course stack">
      {next && (
        <LinkButton look="primary" icon="play" href={lessonHref(next)}>
          {done.length > 0 ? text.next(titleOf(next)) : titleOf(next)}
        </LinkButton>
      )}
      <section>
        <h2>{text.puzzles}</h2>
        <ListingBox
          href={learnHref("daily")}
          title={text.sources.daily}
          detail={text.dailyHint}
          end={course.daily_tried ? text.tried : undefined}
        />
        <ListingBox
          href={learnHref("puzzles")}
          title={text.solvePuzzles}
          detail={tried > 0 ? text.solved(course.solved, tried) : text.puzzlesHint}
          end={tried > 0 ? text.ownRating(course.rating) : undefined}
        />
        {mistakes > 0 && (
          <ListingBox
            href={learnHref("mistakes")}
            title={text.sources.mistakes}
            detail={text.mistakesHint}
            end={`${mistakes}`}
          />
        )}
      </section>
      {Object.entries(CHAPTERS).map(([chapter, lessons]) => (
        <section key={chapter}>
          <h2>{text.chapters[chapter as keyof typeof CHAPTERS]}</h2>
          {lessons.map((lesson) => (
            <ListingBox
              key={lesson}
              href={lessonHref(lesson)}
              title={titleOf(lesson)}
              end={done.includes(lesson) ? text.done : undefined}
            />
          ))}
        </section>
      ))}
    </div>
  );
}

export function Overview() {
  return (
    <main class="guide-page stack">
      <LinkButton href={hrefOf({ page: "home" })} look="quiet" icon="home">
        {commonText.home}
      </LinkButton>
      <Title>{text.title}</Title>
      <p>
        {text.intro} <a href={hrefOf({ page: "guide" })}>{commonText.guide}</a>
      </p>
      <Answer to={{ type: "get_course" }}>{(course) => <Contents course={course} />}</Answer>
    </main>
  );
}
