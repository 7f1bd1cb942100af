"""How a room is stored: its log, and the records and rankings derived from it."""

from collections.abc import Mapping

from msgspec import msgpack
from msgspec.structs import replace

from vorhand.hosting.logs.documents import DocumentEntry, DocumentKind
from vorhand.hosting.logs.records import NAMES, SUMMARY
from vorhand.store.interface import IndexChange, SetField, SetRank
from vorhand.tournaments.orders import undelivered
from vorhand.tournaments.patches import RoomPatch, patched
from vorhand.tournaments.schedule import next_step_at
from vorhand.tournaments.state import Room
from vorhand_protocol.base import Value
from vorhand_protocol.room import RoomFormat


class _RoomKind(DocumentKind[Room, RoomPatch]):
    def decode(self, stored: bytes) -> DocumentEntry[Room, RoomPatch]:
        """Skips format 1's later checkpoints, which lack the history that a replay rebuilds."""
        entry = super().decode(stored)
        if entry.checkpoint is None or entry.checkpoint.has_history:
            return entry
        is_first = entry.move is None
        opened = replace(entry.checkpoint, has_history=True) if is_first else None
        return replace(entry, checkpoint=opened)


# Checkpoints are rare: one holds every game, while replaying a patch costs microseconds.
ROOM = _RoomKind(
    "room",
    DocumentEntry[Room, RoomPatch],
    lambda room, by, patch, at: patched(room, patch),
    checkpoint_every=1000,
    has_names=lambda patch: patch.has_texts,
)
# Rooms by the time at which some process must act for them.
ROOMS_DUE = "rooms-due"
# Rooms by their last change: before anyone was seated, and after.
UNPLAYED, PLAYED = "unplayed-rooms", "played-rooms"
# Rooms by when the results of their finished series last changed.
ROOM_RESULTS = "room-results"
# Public rooms that can be entered. The score is FAR_FUTURE less their date, soonest first.
PUBLIC_ROOMS = "public-rooms"
FAR_FUTURE = 10**15
# The rooms with the deals of a day, by when they close.
DAILY_ROOMS = "daily-rooms"
# Fields of the summary.
PHASE, NOTICE = "phase", "notice"
# Orders are left to the process that stored them for this long before any other steps in.
DELIVERY_OVERDUE_MS = 3000


class Notice(Value, frozen=True):
    """What the start page needs of a public room, except its name."""

    format: RoomFormat
    at: int
    has_begun: bool
    entrants: int
    opener: str | None


def owner_of(room_id: str) -> str:
    return f"{ROOM.name}:{room_id}"


def rooms_of(identity: str) -> str:
    """The rooms that a person entered or directs, by when they came."""
    return f"rooms-of:{identity}"


def approved_rooms_of(identity: str) -> str:
    """The rooms that are rated because the operator has approved this person."""
    return f"approved-rooms-of:{identity}"


def index_changes(
    before: Room | None, after: Room, texts: Mapping[str, str], now: int
) -> list[IndexChange]:
    """What must be stored together with the entry that leads to `after`."""
    changes: list[IndexChange] = [SetRank(PLAYED if _has_tables(after) else UNPLAYED, now)]
    changes += [SetField(NAMES, key, text.encode() or None) for key, text in texts.items()]
    if before is None or before.phase != after.phase:
        changes.append(SetField(SUMMARY, PHASE, after.phase.encode()))
    if _has_tables(after) and not (before and _has_tables(before)):
        changes.append(SetRank(UNPLAYED, None))
    if (notice := _notice_of(after)) != (before and _notice_of(before)):
        changes.append(SetField(SUMMARY, NOTICE, msgpack.encode(notice) if notice else None))
        is_listed = notice is not None and not after.head.is_daily
        changes.append(
            SetRank(PUBLIC_ROOMS, FAR_FUTURE - notice.at if notice and is_listed else None)
        )
    if before is None and after.head.is_daily:
        changes.append(SetRank(DAILY_ROOMS, after.settings.closes_at))
    was, approved = before.head.approved if before else None, after.head.approved
    if was != approved:
        ranks = (was, None), (approved, now)
        changes += [SetRank(approved_rooms_of(who), at) for who, at in ranks if who]
    if before is None or _company_in(before) != _company_in(after):
        old, new = people_in(before) if before else set(), people_in(after)
        changes += [SetRank(rooms_of(who), now if who in new else None) for who in old ^ new]
    if before is None or _work_in(before) != _work_in(after):
        start, has_orders = _work_in(after)
        times = [at for at in (start, now + DELIVERY_OVERDUE_MS if has_orders else None) if at]
        changes.append(SetRank(ROOMS_DUE, min(times, default=start)))
    if before is not None and _results_in(before) != _results_in(after):
        changes.append(SetRank(ROOM_RESULTS, now))
    return changes


def people_in(room: Room) -> set[str]:
    devices = [each.identity for each in room.entrants]
    persons = [person.identity for each in room.entrants for person in each.persons or ()]
    earlier = [who for each in room.entrants for who in each.tried_by]
    return {who for who in (*room.head.directors, *devices, *persons, *earlier) if who}


def _has_tables(room: Room) -> bool:
    return any(series.sittings for series in room.series)


def _notice_of(room: Room) -> Notice | None:
    """A room without a date is not listed, or it would stay there for ever."""
    if not room.settings.public or room.phase == "finished":
        return None
    at = room.series[0].terms.ends_at if room.is_anytime and room.series else room.head.next_at
    if at is None or (room.series and not room.is_anytime):
        return None
    entrants = sum(each.status != "removed" for each in room.entrants)
    opener = next(iter(room.head.directors), None)
    return Notice(room.settings.format, at, bool(room.series), entrants, opener)


def _company_in(room: Room) -> object:
    return room.entrants, room.head.directors


def _work_in(room: Room) -> tuple[int | None, bool]:
    return next_step_at(room), bool(undelivered(room))


def _results_in(room: Room) -> object:
    finished = [series for series in room.series if series.terms.finished_at is not None]
    return finished and (finished, room.entrants, room.phase == "finished")
