"""A group's deals of the week: an "anytime" room that the first member to ask for it opens."""

import secrets
from datetime import date, timedelta
from hashlib import sha256

from vorhand.groups.draft import GroupDraft, require
from vorhand.groups.state import Evening, Group
from vorhand.hosting.clock import now_ms
from vorhand.hosting.groups import storage
from vorhand.hosting.groups.belonging import mark
from vorhand.hosting.groups.days import day_of, start_of
from vorhand.hosting.groups.storage import GroupDocument
from vorhand.hosting.rooms.service import Rooms
from vorhand.hosting.rooms.sponsors import origin_of_request
from vorhand.hosting.rooms.storage import owner_of
from vorhand.tournaments.state import ROOM_NAME, Room, RoomHead
from vorhand_protocol.errors import NotOffered, Refused
from vorhand_protocol.group import MAX_EVENINGS, MoneyTerms
from vorhand_protocol.house_rules import ISKO
from vorhand_protocol.room import RoomSettings


async def open_weekly_deals(rooms: Rooms, document: GroupDocument) -> int:
    """Gives the evening's number. Processes that do this at once store one room and one evening."""
    group, now = document.state, now_ms()
    today = date.fromisoformat(day_of(now, group.head.settings.time_zone))
    monday = today - timedelta(today.weekday())
    number = _evening_of(group, monday)
    if number is not None and not group.evenings[number].is_removed:
        return number
    if not group.head.settings.weekly:
        raise Refused(NotOffered())
    if number is not None:
        await _bring_back(rooms, document, number)
        return number
    require(len(group.evenings) < MAX_EVENINGS, "too_many_evenings")
    room = _new_room(rooms, group, monday, now)
    # The page puts a name of this form into the reader's language.
    await rooms.create("", room, {ROOM_NAME: f"Skat {monday:%G-W%V}"})
    await mark(rooms.logs, owner_of(room.id), document.owner)

    def note(draft: GroupDraft) -> None:
        if _evening_of(draft.group, monday) is None:
            sunday, week = (monday + timedelta(6)).isoformat(), monday.isoformat()
            evening = Evening(
                "room", room.id, 1, sunday, MoneyTerms(), now, is_day_given=True, week=week
            )
            draft.put_evening(len(draft.group.evenings), evening)

    await storage.perform(document, "", "", note)
    number = _evening_of(document.state, monday)
    assert number is not None
    return number


async def _bring_back(rooms: Rooms, document: GroupDocument, number: int) -> None:
    """Restores a week that a keeper removed. A new room would give everyone a second try."""
    room = (await rooms.get(document.state.evenings[number].source)).room
    await mark(rooms.logs, owner_of(room.id), document.owner)
    await storage.perform(document, "", "", lambda it: it.set_evening(number, is_removed=False))


def _evening_of(group: Group, monday: date) -> int | None:
    week = monday.isoformat()
    return next((n for n, each in enumerate(group.evenings) if each.week == week), None)


def _new_room(rooms: Rooms, group: Group, monday: date, now: int) -> Room:
    """It has no director, since every member may play."""
    usual = group.head.settings.usual.rules
    end = start_of(monday + timedelta(7), group.head.settings.time_zone)
    rules = ISKO if usual.bock else usual
    settings = RoomSettings("anytime", rules=rules, closes_at=end)
    # Only those who are invited to the group can work out the id.
    room_id = sha256(f"weekly:{group.head.invitation}:{monday}".encode()).hexdigest()[:20]
    head = RoomHead(rooms.checked(settings), (), next_at=now, chief=None)
    seed = secrets.token_hex(32)
    return Room(room_id, seed, "", "", head, has_history=True, origin=origin_of_request())
