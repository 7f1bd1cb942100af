import { useState } from "preact/hooks";
import commonText from "#text/common";
import homeText from "#text/home";
import listText from "#text/list";
import text from "#text/list-files";
import refusals from "#text/sheet-refusals";
import type * as P from "../generated/protocol";
import { MAX_UPLOAD_BYTES } from "../generated/rules";
import type { Reason } from "../net/server";
import { upload } from "../net/upload";
import { notify } from "../state/notice";
import { signed } from "../text/figures";
import { answerIn, questionOf } from "../text/list-files";
import { explain } from "../text/refusals";
import { Box } from "../ui/box";
import { Button } from "../ui/button";
import { Definitions } from "../ui/definitions";
import { Dialog } from "../ui/dialog";
import { Fault } from "../ui/fields";
import { FileButton, TABLE_FILES } from "../ui/file-button";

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
      <Definitions look="wrapping" terms={totals.map(({ name, total }) => [name, signed(total)])} />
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
        <section key={JSON.stringify(alternative.answers)} class="alternative box stack dense">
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
    <Box title={text.title}>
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
        refused && <Fault>{explain(refused.reason, refusals)}</Fault>
      )}
    </Box>
  );
}

/** `options` apply where the file names no terms of its own. */
function uploadList(file: File, options: P.SheetOptions, answers: P.ListAnswers) {
  return upload<P.SheetOpened>("/sheets", {
    body: file,
    parameters: { options, answers },
    mostBytes: MAX_UPLOAD_BYTES,
  });
}
