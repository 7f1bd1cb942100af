import groupText from "#text/group/group";
import text from "#text/group/members";
import { EntryListForm } from "../../room/directing/entry-list-form";
import { Panel } from "../../room/parts/panel";
import { dotted } from "../../text/common";
import { SharedLink } from "../../ui/link";
import { ListingBox } from "../../ui/listing";
import { GroupOpener, MoveButton, PrintAndSave } from "../parts";
import { useGroup } from "../session";
import { memberInWords } from "./details";
import { NewMemberForm, OwnLink } from "./forms";

export function Invitation() {
  const group = useGroup();
  return (
    <SharedLink
      url={group.linkWith(group.view.invitation)}
      label={text.link}
      hint={text.inviteHint}
    />
  );
}

function Listings({ members }: { members: number[] }) {
  const group = useGroup();
  return (
    <ul>
      {members.map((number) => {
        const line = group.member(number);
        return (
          <li key={number}>
            <ListingBox
              href={group.href("member", number)}
              title={group.nameOf(number)}
              detail={dotted(number === group.view.me && text.you, line && memberInWords(line))}
            />
          </li>
        );
      })}
    </ul>
  );
}

export function MembersPage() {
  const group = useGroup();
  const { is_keeper, me } = group.view;
  const [members, guests, former] = [
    group.having("member"),
    group.having("guest"),
    group.having("former"),
  ];
  return (
    <>
      <Panel title={`${groupText.members} (${members.length})`} look="list-board">
        <div class="actions screen-only">
          <GroupOpener label={text.invite} look="primary" icon="link">
            {() => (
              <>
                <Invitation />
                {is_keeper && (
                  <MoveButton
                    move={{ type: "replace_invitation" }}
                    label={text.replaceLink}
                    warning={text.replaceLinkHint}
                    look="quiet"
                  />
                )}
              </>
            )}
          </GroupOpener>
          <GroupOpener label={text.add} icon="plus">
            {(close) => <NewMemberForm onDone={close} />}
          </GroupOpener>
          <GroupOpener label={text.newPhone} icon="phone">
            {() => <OwnLink member={me} />}
          </GroupOpener>
          {is_keeper && (
            <GroupOpener label={text.addList} icon="list">
              {(close) => (
                <EntryListForm
                  path={`/api/groups/${group.id}/members`}
                  hasTeams={false}
                  onAdded={close}
                />
              )}
            </GroupOpener>
          )}
        </div>
        <Listings members={members} />
        {is_keeper && <PrintAndSave of="members" />}
      </Panel>
      {guests.length > 0 && (
        <Panel title={text.guests}>
          <p class="hint">
            {is_keeper ? `${text.guestsHint} ${text.guestsForKeeper}` : text.guestsHint}
          </p>
          <Listings members={guests} />
        </Panel>
      )}
      {former.length > 0 && (
        <Panel title={text.former}>
          <Listings members={former} />
        </Panel>
      )}
    </>
  );
}
