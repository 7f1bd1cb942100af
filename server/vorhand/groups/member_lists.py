"""Takes a club's list of its members into the register."""

from collections.abc import Sequence

from vorhand.groups import members
from vorhand.groups.draft import GroupDraft, details_in
from vorhand.groups.state import Member
from vorhand.tables.names import distinct_names
from vorhand.tournaments import club_details
from vorhand.tournaments.names import name_key
from vorhand_protocol.room import ListEntry


def take_list(draft: GroupDraft, entries: Sequence[ListEntry]) -> dict[str, int]:
    """Sending a list twice adds nobody: its namesakes are numbered, and matched in list order."""
    draft.require_keeper()
    taken, added, completed = members.names_taken(draft), 0, 0
    for entry, name in zip(entries, distinct_names([it.name for it in entries]), strict=True):
        if (number := taken.get(name_key(name))) is None:
            taken[name_key(name)] = number = members.enrol(draft, name, Member())
            draft.set_details(number, entry.details)
            added += 1
            continue
        if draft.group.members[number].status == "guest":
            draft.set_member(number, status="member")
        own = details_in(draft.texts, number)
        draft.set_details(number, whole := club_details.completed(own, entry.details))
        completed += whole != own
    members.check_categories(draft)
    return {"added": added, "skipped": len(entries) - added, "completed": completed}
