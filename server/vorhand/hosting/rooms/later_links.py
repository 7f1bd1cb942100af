"""Gives a room from a backup the links, directors and devices that it had later."""

from vorhand.hosting.logs.backed_up import appended, state_in, without_fields_gone
from vorhand.hosting.logs.documents import DocumentEntry
from vorhand.hosting.logs.records import NAMES, as_text
from vorhand.hosting.privacy.kept_for import KEPT_FOR
from vorhand.hosting.rooms.storage import ROOM, index_changes
from vorhand.store.interface import Holdings
from vorhand.tournaments.draft import RoomDraft
from vorhand.tournaments.patches import SetDirectorsKey, patched
from vorhand.tournaments.scoreboard import Scoreboard
from vorhand.tournaments.state import Room, director_key

_OF_HEAD = ("directors", "dismissed", "chief", "invitations")
_OF_ENTRANT = ("identity", "key_digest", "link", "persons", "former_device", "shut_out", "tried_by")


def keep_later(own: Holdings | None, later: Holdings) -> Holdings | None:
    if own is None:
        return None
    # A group may have erased a member's names here. Only the later room shows which.
    if KEPT_FOR in later.records:
        own = without_fields_gone(own, later, NAMES)
    room, later_room = (state_in(each, ROOM.decode, ROOM.replayed) for each in (own, later))
    at = ROOM.decode(later.entries[-1]).at
    draft = RoomDraft(room, as_text(own.records.get(NAMES, {})), Scoreboard(), "", at)
    _adopt(draft, later_room, as_text(later.records.get(NAMES, {})))
    if (patch := draft.patch()) is None:
        return own
    changes = index_changes(room, patched(room, patch), draft.texts, at)
    return appended(own, DocumentEntry("", "", at, patch, None), changes)


def _adopt(draft: RoomDraft, later: Room, later_names: dict[str, str]) -> None:
    room = draft.room
    if later.director_digest != room.director_digest:
        draft.add(SetDirectorsKey(later.director_digest))
    if any(getattr(later.head, name) != getattr(room.head, name) for name in _OF_HEAD):
        draft.set_head(**{name: getattr(later.head, name) for name in _OF_HEAD})
    for number in range(len(room.head.directors), len(later.head.directors)):
        draft.texts[director_key(number)] = later_names.get(director_key(number), "")
    for number, (was, now) in enumerate(zip(room.entrants, later.entrants, strict=False)):
        # If these differ, the number has gone to someone else, and the backup's entrant stays.
        if was.first_act == now.first_act:
            draft.set_entrant(number, **{name: getattr(now, name) for name in _OF_ENTRANT})
            if was.identity != now.identity:
                draft.resend_orders_for(number)
