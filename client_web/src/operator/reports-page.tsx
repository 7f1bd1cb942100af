import { useState } from "preact/hooks";
import phrases from "#text/chat-phrases";
import moderationText from "#text/moderation";
import text from "#text/sanctions";
import type { OpenReport, Person, Quotation } from "../generated/protocol";
import { perform } from "../state/notice";
import { dotted } from "../text/common";
import type { Phrase } from "../text/en/chat-phrases";
import { dayAndTime } from "../text/figures";
import { Answer } from "../ui/asking";
import { ListingLink } from "../ui/box";
import { Button, LinkButton } from "../ui/button";
import { Title } from "../ui/title";
import { linkTo } from "./links";
import { ListSection, nameOf } from "./parts";
import { KINDS } from "./person-actions";

function Quoted({ person, name, text: words }: Omit<Quotation, "at">) {
  const shown = <bdi>{name || moderationText.unnamed}</bdi>;
  return (
    <p class="quoted">
      <b>{person ? <a href={linkTo(`person/${person}`)}>{shown}</a> : shown}</b>
      {words && ": "}
      <bdi>{Object.hasOwn(phrases, words) ? phrases[words as Phrase] : words}</bdi>
    </p>
  );
}

function Case({
  open,
  people,
  onClosed,
}: {
  open: OpenReport;
  people: Person[];
  onClosed(): void;
}) {
  const [kind, id] = open.place.split(":");
  const close = () => perform({ type: "close_report", report: open.report }, onClosed);
  const known = (id: string) => people.find((each) => each.id === id);
  return (
    <article class="paper box stack case">
      <h2>
        {text.kinds[open.kind]} <small class="own-line">{dayAndTime(open.at)}</small>
      </h2>
      {open.reported && (
        <blockquote>
          <Quoted {...open.reported} />
        </blockquote>
      )}
      {open.withheld && <p class="hint">{text.withheld}</p>}
      {open.context.length > 0 && (
        <details open={!open.reported}>
          <summary>{text.context}</summary>
          {open.context.map((quotation, index) => (
            <Quoted key={index} {...quotation} />
          ))}
        </details>
      )}
      {open.complaints.length > 0 && (
        <div>
          <p class="hint">{text.reportedBy}</p>
          {open.complaints.map(({ person, note }) => (
            <Quoted key={person} person={person} name={known(person)?.names[0] ?? ""} text={note} />
          ))}
        </div>
      )}
      <div class="wrapping stretched">
        {(kind === "table" || kind === "room") && (
          <LinkButton href={linkTo(`${kind}/${id}`)}>{text.toPlace[kind]}</LinkButton>
        )}
        <Button onClick={close}>{text.closeReport}</Button>
      </div>
    </article>
  );
}

function InForce() {
  return (
    <Answer to={{ type: "get_sanctions" }}>
      {({ people }) => (
        <ListSection title={text.inForce}>
          {people.map(({ person, sanctions }) => (
            <ListingLink
              key={person.id}
              href={linkTo(`person/${person.id}`)}
              title={nameOf(person)}
              detail={dotted(...KINDS.map((kind) => sanctions[kind] && text.states[kind]))}
            />
          ))}
        </ListSection>
      )}
    </Answer>
  );
}

export function ReportsPage() {
  const [upTo, setUpTo] = useState<number | null>(null);
  return (
    <>
      <Title>{text.reports}</Title>
      <Answer to={{ type: "get_reports", up_to: upTo }}>
        {({ reports, people, next }, askAgain) => (
          <>
            {reports.length === 0 && <p class="paper box">{text.noReports}</p>}
            {reports.map((open) => (
              <Case key={open.report} open={open} people={people} onClosed={askAgain} />
            ))}
            {upTo !== null && <Button onClick={() => setUpTo(null)}>{text.newest}</Button>}
            {next !== null && <Button onClick={() => setUpTo(next)}>{text.older}</Button>}
          </>
        )}
      </Answer>
      <InForce />
    </>
  );
}
