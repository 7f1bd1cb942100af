import text from "#text/group/members";
import type { MemberLine } from "../../generated/protocol";
import { Fold, Panel } from "../../room/parts/panel";
import { go } from "../../state/route";
import { dotted } from "../../text/common";
import { HeadToHead } from "../figures/head-to-head";
import { GroupOpener, MoveButton } from "../parts";
import { useGroup } from "../session";
import { memberInWords } from "./details";
import { MemberForm, MergeForm, OwnLink, SplitForm } from "./forms";

function MixUps({ line }: { line: MemberLine }) {
  const group = useGroup();
  const merged = group.view.members.filter(({ merged_into }) => merged_into === line.member);
  return (
    <>
      <GroupOpener label={text.merge}>
        {(close) => <MergeForm line={line} onDone={close} />}
      </GroupOpener>
      <GroupOpener label={text.split}>
        {(close) => <SplitForm line={line} onDone={close} />}
      </GroupOpener>
      {merged.map(({ member }) => (
        <MoveButton
          key={member}
          move={{ type: "unmerge_member", member }}
          label={text.unmerge(group.nameOf(member))}
          warning={text.unmergeHint}
        />
      ))}
    </>
  );
}

function Actions({ line }: { line: MemberLine }) {
  const group = useGroup();
  const { me, is_keeper } = group.view;
  const { member, status, devices } = line;
  const isOwn = member === me;
  if (!isOwn && !is_keeper) return null;
  return (
    <div class="stack screen-only">
      <div class="actions">
        <GroupOpener label={text.edit} icon="pen">
          {(close) => <MemberForm line={line} onDone={close} />}
        </GroupOpener>
        {status === "member" ? (
          <GroupOpener label={devices > 0 ? text.newPhone : text.linkPhone} icon="phone">
            {() => <OwnLink member={member} />}
          </GroupOpener>
        ) : (
          <MoveButton move={{ type: "admit_member", member }} label={text.admit} icon="check" />
        )}
      </div>
      <Fold title={text.more}>
        {is_keeper && <MixUps line={line} />}
        {devices > Number(isOwn) && (
          <MoveButton
            move={{ type: "unlink_member", member }}
            label={isOwn ? text.unlinkOthers : text.unlink}
            warning={text.unlinkHint}
          />
        )}
        {status === "member" && (
          <MoveButton
            move={{ type: "remove_member", member }}
            label={isOwn ? text.leave : text.remove}
            warning={text.removeHint}
            onDone={() => (isOwn ? go({ page: "home" }) : location.replace(group.href("members")))}
          />
        )}
      </Fold>
    </div>
  );
}

export function MemberPage({ number }: { number: number }) {
  const group = useGroup();
  const line = group.member(group.afterMerges(number));
  if (!line) return <p role="alert">{text.unknown}</p>;
  const { member, devices } = line;
  const about = dotted(
    member === group.view.me && text.you,
    memberInWords(line),
    devices > 1 && text.devices(devices),
  );
  return (
    <>
      <Panel title={group.nameOf(member)} look="list-board">
        {about && <p>{about}</p>}
        <Actions key={member} line={line} />
      </Panel>
      <HeadToHead member={member} />
    </>
  );
}
