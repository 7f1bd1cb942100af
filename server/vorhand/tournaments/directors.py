"""Who directs a room, and what the server's operator can do to it."""

from collections.abc import Collection

from msgspec.structs import replace

from vorhand.tournaments import links, lists, schedule
from vorhand.tournaments.draft import RoomDraft, require
from vorhand.tournaments.patches import SetDirectorsKey
from vorhand.tournaments.state import director_key

# The most directors at one time, and over the room's whole life.
MAX_DIRECTORS, MAX_DIRECTORS_EVER = 20, 200


def become_director(draft: RoomDraft, name: str) -> None:
    head = draft.room.head
    if not draft.is_director:
        is_known = draft.by in head.directors
        has_room = len(draft.room.directors) < MAX_DIRECTORS and (
            is_known or len(head.directors) < MAX_DIRECTORS_EVER
        )
        require(has_room or head.chief is None, "room_full")
        directors = head.directors if is_known else (*head.directors, draft.by)
        dismissed = tuple([n for n in head.dismissed if n != directors.index(draft.by)])
        draft.set_head(directors=directors, dismissed=dismissed)
        draft.log("director_joined", is_needed=True)
    number = draft.room.in_office[draft.by]
    if head.chief is None:
        draft.set_head(chief=number)
    if draft.text(director_key(number)) != name:
        draft.texts[director_key(number)] = name


def dismiss(draft: RoomDraft, director: int | None, new_digest: str) -> None:
    room = draft.room
    require(room.is_chief(draft.by), "not_chief")
    gone = [n for n in room.in_office.values() if director in (None, n) and n != room.head.chief]
    if gone:
        _dismiss(draft, gone, new_digest)


def take_office_from(draft: RoomDraft, losing: Collection[str], heir: str, name: str) -> None:
    """Dismisses directors for the room's group. Their link is void until the chief renews it."""
    room = draft.room
    if losing or room.director_digest:
        _dismiss(draft, [room.in_office[each] for each in losing], "")
    if any(map(room.is_chief, losing)):
        draft.set_head(chief=None)
        by, draft.by = draft.by, heir
        become_director(draft, name)
        draft.by = by


def _dismiss(draft: RoomDraft, gone: Collection[int], new_digest: str) -> None:
    room = draft.room
    draft.set_head(dismissed=(*room.head.dismissed, *gone))
    draft.add(SetDirectorsKey(new_digest))
    for number, entrant in enumerate(room.entrants):
        if entrant.link and entrant.link.director in gone:
            draft.set_entrant(number, link=links.with_link_used(entrant))
    for number in gone:
        draft.log("director_dismissed", director=number, is_needed=True)


def restore_access(draft: RoomDraft, new_digest: str) -> None:
    draft.add(SetDirectorsKey(new_digest))
    draft.set_head(chief=None)
    draft.log("access_restored")


def approve(draft: RoomDraft, identity: str) -> None:
    head = draft.room.head
    if head.settings.rated and head.directors[0] == identity != head.approved:
        draft.set_head(approved=identity)


def withdraw_approval(draft: RoomDraft, identity: str) -> None:
    """Series that have ended stay rated."""
    if draft.room.head.approved == identity:
        draft.set_head(approved=None)
        draft.stop_rating()


def close(draft: RoomDraft) -> None:
    """Every list is final as it stands. A series that is cut short is not rated."""
    room = draft.room
    if room.head.closed:
        return
    draft.stop_rating()
    if room.phase == "playing":
        for table, sitting in enumerate(room.series[-1].sittings, 1):
            if not sitting.closing.finished:
                lists.close_as_it_stands(draft, len(room.series), table)
        draft.set_terms(paused=False)
        if room.is_anytime:
            draft.set_terms(called_at=draft.now)
    settings = replace(draft.room.settings, series=len(room.series) or room.settings.series)
    draft.set_head(settings=settings, paused_at=None, next_at=None)
    schedule.go_on(draft)
    draft.set_head(closed=True)
    draft.log("closed")
