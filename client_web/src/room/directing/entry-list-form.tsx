import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import commonText from "#text/common";
import groupRefusals from "#text/group/refusals";
import text from "#text/room/entry-list";
import refusals from "#text/room/refusals";
import type { EntryAnswers } from "../../generated/protocol";
import type { Reason } from "../../net/server";
import { notify } from "../../state/notice";
import { detailsInWords } from "../../text/club";
import { explain } from "../../text/refusals";
import { Button, Submit } from "../../ui/button";
import { Fault, Form } from "../../ui/fields";
import { FileButton, TABLE_FILES } from "../../ui/file-button";
import { Typed } from "../parts/name";
import { asShown, type EntryList, sendEntryList } from "../state/entry-list";
import { BirthYears, EntryColumns } from "./entry-columns";

const PREVIEWED_LINES = 100;

function explainUpload(error: Reason): string {
  return error.type === "bad_list" && error.problem === "no_names"
    ? text.noNames
    : explain(error, error.type === "group_refusal" ? groupRefusals : refusals);
}

function Names({ entries = [], skipped = 0, completed = 0, layout }: EntryList) {
  return (
    <>
      <h3>{text.found(entries.length)}</h3>
      {skipped > 0 && <p>{text.skipped(skipped)}</p>}
      {completed > 0 && <p>{text.completed(completed)}</p>}
      <ol class="lines previewed">
        {entries.slice(0, PREVIEWED_LINES).map(({ name, team, details }, index) => (
          <li key={index}>
            <div>
              <Typed text={name} />
              <small>{detailsInWords(details)}</small>
            </div>
            {team && <Typed text={team} />}
          </li>
        ))}
      </ol>
      {entries.length > PREVIEWED_LINES && <p>{text.more(entries.length - PREVIEWED_LINES)}</p>}
      {layout && layout.left_out.length > 0 && (
        <p class="hint">
          {text.leftOut} {layout.left_out.join(" · ")}
        </p>
      )}
    </>
  );
}

interface Props {
  /** Where the list is sent: to a room's entrants, or a group's members. */
  path: string;
  hasTeams: boolean;
  onAdded(count: number): void;
  /** Further ways to add people. */
  children?: ComponentChildren;
}

export function EntryListForm({ path, hasTeams, onAdded, children }: Props) {
  const [pasted, setPasted] = useState("");
  const [draft, setDraft] = useState<{ source: string | File; list: EntryList } | null>(null);
  const [isBusy, setBusy] = useState(false);
  async function send(source: string | File, answers: EntryAnswers, isPreview = true) {
    setBusy(true);
    const list = await sendEntryList(path, source, answers, { isPreview });
    setBusy(false);
    if (list.error && !list.layout) return notify(explainUpload(list.error));
    if (isPreview || list.error) return setDraft({ source, list });
    onAdded(list.added ?? 0);
  }

  const { layout, error } = draft?.list ?? {};
  if (draft && layout) {
    const { source, list } = draft;
    return (
      <>
        {error && <Fault>{explainUpload(error)}</Fault>}
        {!error && !layout.is_sure && <p>{text.unsure}</p>}
        <EntryColumns
          layout={layout}
          hasTeams={hasTeams}
          needsLook={error !== undefined || !layout.is_sure}
          isBusy={isBusy}
          onChange={(answers) => send(source, answers)}
        />
        <BirthYears layout={layout} isBusy={isBusy} onChange={(answers) => send(source, answers)} />
        {!error && <Names {...list} />}
        <div class="pair pinned">
          <Button disabled={isBusy} onClick={() => setDraft(null)}>
            {commonText.back}
          </Button>
          <Button
            look="primary"
            disabled={isBusy || error !== undefined}
            onClick={() => send(source, asShown(layout), false)}
          >
            {text.addAll}
          </Button>
        </div>
      </>
    );
  }
  return (
    <Form onSubmit={() => send(pasted, {})}>
      <label class="field">
        <span>{text.paste}</span>
        <textarea
          required
          rows={6}
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
      </label>
      <p class="hint">{text.pasteHint}</p>
      <Submit disabled={isBusy}>{text.preview}</Submit>
      <FileButton label={text.file} accept={TABLE_FILES} onChoose={(file) => send(file, {})} />
      {children}
    </Form>
  );
}
