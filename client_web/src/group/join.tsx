import { useState } from "preact/hooks";
import text from "#text/group/group";
import refusals from "#text/group/refusals";
import type { GroupInvitation, GroupShown } from "../generated/protocol";
import { server } from "../net/server";
import { changeSettings, settings } from "../state/settings";
import { isolated } from "../text/names";
import { RequestForm } from "../ui/asking";
import { NameField, ownName, Select } from "../ui/fields";
import { useTitle } from "../ui/hooks";
import { MessagePage } from "../ui/problem";
import { useGroup } from "./session";

export function JoinPage({ invitation }: { invitation: GroupInvitation }) {
  const group = useGroup();
  const { name, members, personal, free_names } = invitation;
  const [member, setMember] = useState<number | null>(null);
  useTitle(name);
  const who = personal ? {} : member === null ? { name: ownName() } : { member };
  const ask = () =>
    server.ask({ type: "join_group", group: group.id, key: group.key ?? "", ...who });
  function joined(shown: GroupShown) {
    group.answer.value = shown;
    if (!settings.value.name.trim())
      changeSettings({ name: group.member(shown.view.me)?.name ?? "" });
  }
  const listedAs = (number: number | null) =>
    isolated(free_names.find((free) => free.member === number)?.name ?? text.notListed);
  const wording: typeof refusals = {
    ...refusals,
    group_refusal: (reason) =>
      reason.problem === "name_taken" && member === null && free_names.length > 0
        ? text.listedOrNamesake
        : refusals.group_refusal(reason),
  };
  return (
    <MessagePage title={isolated(name)}>
      <RequestForm
        ask={ask}
        onAnswer={joined}
        label={personal ? text.iAm(isolated(personal.name)) : text.join}
        wording={wording}
      >
        <p>{personal ? text.personalLink(isolated(personal.name)) : text.invited(members)}</p>
        {free_names.length > 0 && (
          <Select
            label={text.areYouListed}
            value={member}
            options={[null, ...free_names.map((free) => free.member)]}
            show={listedAs}
            onChange={setMember}
          />
        )}
        {!personal && member === null && <NameField required />}
      </RequestForm>
      {!personal && <p class="hint">{text.memberAlready}</p>}
    </MessagePage>
  );
}
