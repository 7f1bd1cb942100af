import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import commonText from "#text/common";
import text from "#text/group/group";
import refusals from "#text/group/refusals";
import listText from "#text/list";
import type { Answers, ExportGroup } from "../generated/protocol";
import { type Question, type RequestType, server } from "../net/server";
import { downloadCsv } from "../platform/download";
import { confirmFirst } from "../state/confirmation";
import { accepted } from "../state/notice";
import { language } from "../state/settings";
import { Answer, RequestForm } from "../ui/asking";
import { Button, type ButtonProps } from "../ui/button";
import { Select } from "../ui/fields";
import { Input, type TextProps } from "../ui/input";
import { Opener, type OpenerProps } from "../ui/opener";
import { today } from "./days";
import { type GroupMove, useGroup } from "./session";

export function GroupOpener(props: OpenerProps) {
  return <Opener dialogLook="in-room in-group" {...props} />;
}

/** Shows the answer to a question about the group, and asks again when the group changes. */
export function GroupAnswer<T extends RequestType>(props: {
  to: Question<T>;
  children(answer: Answers[T]): ComponentChildren;
}) {
  return <Answer<T> {...props} about={useGroup().view.revision} wording={refusals} />;
}

interface MoveFormProps {
  move: GroupMove;
  label?: string;
  onDone(): void;
  children: ComponentChildren;
}

export function MoveForm({ move, label = commonText.save, onDone, children }: MoveFormProps) {
  const group = useGroup();
  return (
    <RequestForm ask={() => group.ask(move)} onAnswer={onDone} label={label} wording={refusals}>
      {children}
    </RequestForm>
  );
}

interface MoveButtonProps extends ButtonProps {
  move: GroupMove;
  label: string;
  warning?: string;
  onDone?(): void;
}

export function MoveButton({ move, label, warning, onDone, ...rest }: MoveButtonProps) {
  const group = useGroup();
  const act = async () => (await group.act(move)) && onDone?.();
  return (
    <Button onClick={() => confirmFirst(label, warning, act)} {...rest}>
      {label}
    </Button>
  );
}

/** The values in a form, and those of them that were touched. Only these are saved, so that a
 * form does not undo what someone else has changed since it opened. */
export function useChanges<T extends object>(current: T) {
  const [changes, setChanges] = useState<Partial<T>>({});
  const bound = <K extends keyof T>(key: K) => ({
    value: { ...current, ...changes }[key] as T[K],
    onChange: (value: T[K]) => setChanges((old) => ({ ...old, [key]: value })),
  });
  return [changes, bound] as const;
}

export function YearChoice() {
  const group = useGroup();
  return (
    <Select
      label={text.period}
      value={group.year}
      options={[...group.view.years, null]}
      show={(year) => `${year ?? text.allTime}`}
      onChange={(year) => {
        group.chosenYear.value = year;
      }}
    />
  );
}

export function DayInput(props: TextProps) {
  return (
    <Input type="date" label={text.day} min="1813-01-01" max="2999-12-31" required {...props} />
  );
}

export function MemberLink({ member }: { member: number }) {
  const group = useGroup();
  return <a href={group.href("member", member)}>{group.nameOf(member)}</a>;
}

export function PrintAndSave(
  what: Pick<ExportGroup, "of" | "year" | "ranking" | "category" | "weekly">,
) {
  const { id } = useGroup();
  async function save() {
    const question = {
      type: "export_group",
      group: id,
      ...what,
      language: language.value,
    } as const;
    const answer = accepted(await server.ask(question), refusals);
    if (answer)
      downloadCsv(
        `skat-${what.weekly ? "weeks" : what.of}-${what.year ?? today()}.csv`,
        answer.csv,
      );
  }
  return (
    <div class="pair screen-only">
      <Button icon="print" onClick={() => print()}>
        {listText.print}
      </Button>
      <Button icon="download" onClick={save}>
        {listText.export}
      </Button>
    </div>
  );
}

export function Pager(props: {
  skip: number;
  shown: number;
  more: boolean;
  onSkip(to: number): void;
}) {
  const { skip, shown, more, onSkip } = props;
  const [earlier, setEarlier] = useState<number[]>([]);
  if (!more && skip === 0) return null;
  function older() {
    setEarlier([...earlier.filter((each) => each < skip), skip]);
    onSkip(skip + shown);
  }
  const newer = () => onSkip(earlier.findLast((each) => each < skip) ?? 0);
  return (
    <div class="pair screen-only">
      <Button icon="previous" disabled={skip === 0} onClick={newer}>
        {text.newer}
      </Button>
      <Button icon="next" disabled={!more} onClick={older}>
        {text.older}
      </Button>
    </div>
  );
}
