import { useState } from "preact/hooks";
import commonText from "#text/common";
import text from "#text/group/members";
import refusals from "#text/group/refusals";
import type { EveningLine, MemberLine } from "../../generated/protocol";
import { server } from "../../net/server";
import { type Ask, useFetched } from "../../net/use-answer";
import { Fold } from "../../room/parts/panel";
import { accepted } from "../../state/notice";
import { dotted } from "../../text/common";
import { Button } from "../../ui/button";
import { ClubFields } from "../../ui/club-details";
import { Select, Toggle, ticking } from "../../ui/fields";
import { NameInput } from "../../ui/input";
import { SharedLink } from "../../ui/link";
import { dayInWords } from "../days";
import { titleOf } from "../evenings/list";
import { MoveForm, useChanges } from "../parts";
import { useGroup } from "../session";
import { categoriesIn, memberInWords } from "./details";

interface FormProps {
  line: MemberLine;
  onDone(): void;
}

function Details(props: {
  value: MemberLine["details"];
  onChange(to: MemberLine["details"]): void;
}) {
  return (
    <Fold title={text.details}>
      <ClubFields {...props} known={categoriesIn(useGroup().view)} />
    </Fold>
  );
}

export function NewMemberForm({ onDone }: Pick<FormProps, "onDone">) {
  const [name, setName] = useState("");
  const [details, setDetails] = useState<MemberLine["details"]>({
    club: "",
    pass_number: "",
    categories: [],
  });
  return (
    <MoveForm move={{ type: "add_member", name, details }} onDone={onDone}>
      <p class="hint">{text.addHint}</p>
      <NameInput label={text.name} value={name} onChange={setName} />
      {useGroup().view.is_keeper && <Details value={details} onChange={setDetails} />}
    </MoveForm>
  );
}

export function MemberForm({ line, onDone }: FormProps) {
  const { member, name, details, is_keeper, status } = line;
  const [changes, bound] = useChanges({ name, details, is_keeper });
  return (
    <MoveForm move={{ type: "edit_member", member, ...changes }} onDone={onDone}>
      <NameInput label={text.name} {...bound("name")} />
      {useGroup().view.is_keeper && status === "member" && (
        <Toggle label={text.keeper} hint={text.keeperHint} {...bound("is_keeper")} />
      )}
      <Details {...bound("details")} />
    </MoveForm>
  );
}

/** Makes a link only on a tap, since that voids the last, which may be on its way to the member. */
export function OwnLink({ member }: { member: number }) {
  const group = useGroup();
  const { me, link } = group.view;
  const [made, setMade] = useState<string | null>(null);
  const key = member === me ? link : made;
  const hint = member === me ? text.newPhoneHint : text.linkFor(group.nameOf(member));
  async function make() {
    const question = { type: "make_member_link", group: group.id, member } as const;
    setMade(accepted(await server.ask(question), refusals)?.key ?? null);
    void group.enter();
  }
  if (key) return <SharedLink url={group.linkWith(key)} label={text.personalLink} hint={hint} />;
  return (
    <>
      <p>{hint}</p>
      <Button look="primary" icon="link" onClick={make}>
        {text.makeLink}
      </Button>
    </>
  );
}

export function MergeForm({ line: { member }, onDone }: FormProps) {
  const group = useGroup();
  const [into, setInto] = useState<number | null>(null);
  function show(other: number | null) {
    const line = other === null ? undefined : group.member(other);
    return line ? dotted(group.nameOf(line.member), memberInWords(line)) : text.choose;
  }
  const choice = (
    <Select
      label={text.isTheSameAs(group.nameOf(member))}
      value={into}
      options={[null, ...group.people.filter((other) => other !== member)]}
      show={show}
      onChange={setInto}
    />
  );
  return (
    <>
      {choice}
      {into !== null && (
        <MoveForm move={{ type: "merge_members", member, into }} label={text.merge} onDone={onDone}>
          <p>{text.mergeHint(group.nameOf(member), group.nameOf(into))}</p>
        </MoveForm>
      )}
    </>
  );
}

async function readEvenings(ask: Ask, group: string, member: number): Promise<EveningLine[]> {
  const evenings: EveningLine[] = [];
  for (let more = true; more; ) {
    const question = { type: "get_group_evenings", group, member, skip: evenings.length } as const;
    const page = accepted(await ask(question), refusals);
    evenings.push(...(page?.evenings ?? []));
    more = page?.more ?? false;
  }
  return evenings;
}

export function SplitForm({ line: { member }, onDone }: FormProps) {
  const group = useGroup();
  const played = useFetched((ask) => readEvenings(ask, group.id, member), []).answer;
  const [name, setName] = useState("");
  const [evenings, setEvenings] = useState<number[]>([]);
  if (played === null) return <p class="hint">{commonText.loading}</p>;
  if (played.length === 0) return <p>{text.nothingToSplit}</p>;
  return (
    <>
      <fieldset class="choices">
        <legend>{text.splitHint(group.nameOf(member))}</legend>
        {played.map((line) => (
          <Toggle
            key={line.evening}
            label={dayInWords(line.day)}
            hint={titleOf(line)}
            {...ticking(evenings, line.evening, setEvenings)}
          />
        ))}
      </fieldset>
      {evenings.length > 0 && (
        <MoveForm
          move={{ type: "split_member", member, name, evenings: evenings as [number] }}
          label={text.split}
          onDone={onDone}
        >
          <NameInput label={text.otherName} value={name} onChange={setName} />
        </MoveForm>
      )}
    </>
  );
}
