"""Applies a group's later register to its backup, so no removed device, keeper or link returns."""

from msgspec.structs import replace

from vorhand.groups.departures import add_departed
from vorhand.groups.draft import GroupDraft
from vorhand.groups.state import details_key, former_name_key, member_name_key, note_key
from vorhand.hosting.groups.storage import GROUP, index_changes
from vorhand.hosting.logs.backed_up import appended, state_in
from vorhand.hosting.logs.documents import DocumentEntry
from vorhand.hosting.logs.records import NAMES, as_text
from vorhand.store.interface import Holdings


def keep_later(own: Holdings | None, later: Holdings) -> Holdings | None:
    if own is None:
        return None
    group, last = (state_in(each, GROUP.decode, GROUP.replayed) for each in (own, later))
    at, texts = GROUP.decode(later.entries[-1]).at, as_text(later.records.get(NAMES, {}))
    draft = GroupDraft(group, as_text(own.records.get(NAMES, {})), "", at)
    draft.set_head(invitation=last.head.invitation, calendar_key=last.head.calendar_key)
    if last.head.departed:
        add_departed(draft, last.head.departed)
    for number, member in enumerate(last.members):
        # A member who was "forgotten" later may have results in the backup, so stays as "former".
        is_listed = number < len(group.members) and group.members[number].status != "forgotten"
        is_needed = member.status == "forgotten" and is_listed
        draft.put_member(number, replace(member, status="former") if is_needed else member)
        # If `later` was saved from a damaged store, it has no texts, and the backup's stay.
        for key in (member_name_key, former_name_key, details_key) if texts else ():
            draft.texts[key(number)] = texts.get(key(number), "")
    notes = map(note_key, range(len(group.entries) if texts else 0))
    draft.texts |= {key: "" for key in notes if key not in texts}
    if (patch := draft.patch()) is None:
        return own
    changes = index_changes(group, draft.group, draft.changed_texts(), at)
    return appended(own, DocumentEntry("", "", at, patch, None), changes)
