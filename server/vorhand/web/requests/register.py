"""Entering people in a room by picking them from a group's register."""

from vorhand.groups.views import member_lines
from vorhand.hosting.clock import now_ms
from vorhand.hosting.groups.dates import shown_date
from vorhand.tournaments import entering
from vorhand.tournaments.club_details import completed, details_in
from vorhand.tournaments.draft import RoomDraft, require
from vorhand.tournaments.names import plain
from vorhand.tournaments.scoreboard import Scoreboard
from vorhand.web.caller import Caller
from vorhand.web.requests.group_access import group_to_read
from vorhand.web.requests.registry import handler
from vorhand_protocol import register as messages
from vorhand_protocol.group import MemberLine
from vorhand_protocol.room import ListEntry


@handler
async def get_register(request: messages.GetRegister, caller: Caller) -> messages.Register:
    members, live = await _members_of(caller, request.group), caller.in_room()[0].live
    draft = RoomDraft(live.room, live.document.names, Scoreboard(), caller.identity, now_ms())
    require(draft.is_director, "not_director")
    entered, lines = entering.already_entered(draft, _entries_for(members)), []
    for index, each in enumerate(members):
        known = details_in(draft, entered[index]) if index in entered else None
        if known is None or completed(known, each.details) != known:
            flags = each.coming == "yes", known is not None
            lines.append(messages.RegisterLine(each.member, each.name, each.details, *flags))
    return messages.Register(request.id, tuple(lines))


@handler
async def enter_members(request: messages.EnterMembers, caller: Caller) -> messages.MembersEntered:
    members, ticked = await _members_of(caller, request.group), set(request.members)
    followers, follower = caller.in_room()
    chosen, taken = [each for each in members if each.member in ticked], entering.ListTaken(0, 0, 0)

    def enter(draft: RoomDraft) -> None:
        nonlocal taken
        require(draft.is_director, "not_director")
        require(not draft.room.head.closed, "closed")
        require(len(chosen) == len(ticked), "no_such_entrant")
        taken = entering.take_list(draft, _entries_for(chosen))

    await followers.live.perform(caller.identity, "", enter)
    await followers.serve(follower)
    return messages.MembersEntered(request.id, taken.added, taken.completed)


async def _members_of(caller: Caller, group_id: str) -> list[MemberLine]:
    """As the caller sees them in the group: with pass numbers only for a keeper."""
    group = await group_to_read(caller, group_id)
    date = shown_date(group.group.head.dates, group.now)
    lines = member_lines(group.group, group.texts, group.me, date)
    present = [each for each in lines if each.status in ("member", "guest") and each.name]
    return sorted(present, key=lambda each: plain(each.name))


def _entries_for(members: list[MemberLine]) -> list[ListEntry]:
    return [ListEntry(each.name, None, each.details) for each in members]
