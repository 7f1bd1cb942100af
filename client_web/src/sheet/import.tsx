import { useState } from "preact/hooks";
import commonText from "#text/common";
import homeText from "#text/home";
import listText from "#text/list";
import text from "#text/list-files";
import refusals from "#text/sheet-refusals";
import type * as P from "../generated/protocol";
import type { Reason } from "../net/server";
import { notify } from "../state/notice";
import { signed } from "../text/figures";
import { answerIn, questionOf } from "../text/list-files";
import { explain } from "../text/refusals";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { FileButton, TABLE_FILES } from "../ui/file-button";
import { uploadList } from "./state/upload";

const GUESSES_LISTED = 10;

interface QuestionProps {
  question: P.ListUnclear;
  isBusy: boolean;
  onAnswer(answers: P.ListAnswers): void;
  onClose(): void;
}

function Totals({ totals, deals, scoring }: P.Alternative) {
  if (scoring === null) return <p class="hint">{text.moreToSettle}</p>;
  return (
    <>
      <dl>
        {totals.map(({ name, total }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{signed(total)}</dd>
          </div>
        ))}
      </dl>
      <small>
        {homeText.lines(deals)} · {listText.scorings[scoring]}
      </small>
    </>
  );
}

function Question({ question, isBusy, onAnswer, onClose }: QuestionProps) {
  return (
    <Dialog title={text.questionTitle} onClose={onClose}>
      <p>{questionOf(question)}</p>
      {question.alternatives.map((alternative, index) => (
        <section key={JSON.stringify(alternative.answers)} class="alternative">
          <Totals {...alternative} />
          <Button disabled={isBusy} onClick={() => onAnswer(alternative.answers)}>
            {answerIn(question, index)}
          </Button>
        </section>
      ))}
    </Dialog>
  );
}

interface ImportProps {
  options: P.SheetOptions;
  onOpened(opened: P.SheetOpened): void;
}

export function Import({ options, onOpened }: ImportProps) {
  const [refused, setRefused] = useState<{ file: File; reason: Reason } | null>(null);
  const [isBusy, setBusy] = useState(false);
  async function read(file: File, answers: P.ListAnswers = {}) {
    setBusy(true);
    const answer = await uploadList(file, options, answers);
    setBusy(false);
    if ("reason" in answer) return setRefused({ file, reason: answer.reason });
    const rows = answer.guessed_dealers ?? [];
    const more = rows.length > GUESSES_LISTED ? " …" : "";
    if (rows.length > 0) notify(text.guessed(rows.slice(0, GUESSES_LISTED).join(", ") + more));
    onOpened(answer);
  }
  return (
    <section class="paper panel-card stack">
      <h2>{text.title}</h2>
      <p class="hint">{text.hint}</p>
      <FileButton label={text.chooseFile} accept={TABLE_FILES} onChoose={read} />
      {refused?.reason.type === "list_unclear" ? (
        <Question
          question={refused.reason}
          isBusy={isBusy}
          onAnswer={(answers) => read(refused.file, answers)}
          onClose={() => setRefused(null)}
        />
      ) : isBusy ? (
        <p role="status">{commonText.loading}</p>
      ) : (
        refused && (
          <p class="minus" role="alert">
            {explain(refused.reason, refusals)}
          </p>
        )
      )}
    </section>
  );
}
