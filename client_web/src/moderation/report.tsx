import { useId, useState } from "preact/hooks";
import text from "#text/moderation";
import { MAX_CHAT } from "../generated/rules";
import { notify, perform } from "../state/notice";
import { Button, IconButton, Submit } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Form } from "../ui/fields";
import { Input } from "../ui/input";
import { type Choice, reporting } from "./subjects";

function close() {
  reporting.value = null;
}

interface OpenerProps {
  choices(): Choice[];
  /** If given, the button is only an icon, with this as its label. */
  label?: string;
  look?: string;
}

export function ReportButton({ choices, label, look }: OpenerProps) {
  function open() {
    reporting.value = choices();
  }
  if (label) return <IconButton icon="warning" look="round report" label={label} onClick={open} />;
  return (
    <Button icon="warning" look={look} onClick={open}>
      {text.reportOrBlock}
    </Button>
  );
}

function Reporting({ choices }: { choices: Choice[] }) {
  const [chosen, choose] = useState(choices.length === 1 ? choices[0] : undefined);
  const [note, setNote] = useState("");
  const group = useId();
  function send(type: "report" | "block", thanks: string) {
    if (!chosen) return;
    const { subject } = chosen;
    void perform(type === "report" ? { type, subject, note } : { type, subject }, () => {
      close();
      notify(thanks);
    });
  }
  const who = chosen?.who;
  return (
    <Dialog title={text.reportOrBlock} onClose={close}>
      <Form onSubmit={() => send("report", text.reported)}>
        <fieldset class="subjects">
          <legend>{text.about}</legend>
          {choices.map((choice, index) => (
            <label key={index} class="toggle">
              <input
                type="radio"
                name={group}
                required
                checked={choice === chosen}
                onChange={() => choose(choice)}
              />
              <bdi>{choice.label}</bdi>
            </label>
          ))}
        </fieldset>
        <Input label={text.note} maxLength={MAX_CHAT} value={note} onChange={setNote} />
        <Submit>{text.report}</Submit>
        <p class="hint">{text.reportHint}</p>
      </Form>
      {who && (
        <>
          <Button onClick={() => send("block", text.blocked(who))}>{text.block(who)}</Button>
          <p class="hint">{text.blockHint}</p>
        </>
      )}
    </Dialog>
  );
}

export function ReportDialog() {
  return reporting.value && <Reporting choices={reporting.value} />;
}
