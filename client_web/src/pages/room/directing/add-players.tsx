import { useState } from "preact/hooks";
import { notify } from "../../../state/notice";
import { commonText } from "../../../text/common";
import { Button } from "../../../ui/button";
import { Form } from "../../../ui/fields";
import { FileButton } from "../../../ui/file-button";
import { Typed } from "../parts/name";
import { useRoom } from "../state/context";
import { type EntryList, sendEntryList } from "../state/entry-list";
import { directingText as text } from "../text/directing";

const PREVIEWED_LINES = 100;

function Preview({ entries, skipped }: EntryList) {
  return (
    <>
      <h3>{text.found(entries.length)}</h3>
      {skipped > 0 && <p>{text.skipped(skipped)}</p>}
      <ol class="lines previewed">
        {entries.slice(0, PREVIEWED_LINES).map(({ name, team }, index) => (
          <li key={index}>
            <div>
              <Typed text={name} />
            </div>
            {team && <Typed text={team} />}
          </li>
        ))}
      </ol>
      {entries.length > PREVIEWED_LINES && <p>{text.more(entries.length - PREVIEWED_LINES)}</p>}
    </>
  );
}

export function AddPlayers({ onDone }: { onDone(): void }) {
  const room = useRoom();
  const [pasted, setPasted] = useState("");
  const [draft, setDraft] = useState<{ source: string | File; list: EntryList } | null>(null);
  async function preview(source: string | File) {
    const list = source && (await sendEntryList(room, source, { isPreview: true }));
    if (list) setDraft({ source, list });
  }
  async function add(source: string | File) {
    const list = await sendEntryList(room, source, { isPreview: false });
    if (list === null) return;
    onDone();
    notify(text.added(list.added));
  }

  if (room.keys.value === null) return <p>{text.keyMissing}</p>;
  if (draft !== null) {
    return (
      <>
        <Preview {...draft.list} />
        <div class="pair pinned">
          <Button onClick={() => setDraft(null)}>{commonText.back}</Button>
          <Button look="primary" onClick={() => add(draft.source)}>
            {text.addAll}
          </Button>
        </div>
      </>
    );
  }
  return (
    <Form onSubmit={() => preview(pasted)}>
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
      <Button type="submit" look="primary">
        {text.preview}
      </Button>
      <FileButton label={text.file} accept=".csv,.tsv,.txt,text/*" onChoose={preview} />
    </Form>
  );
}
