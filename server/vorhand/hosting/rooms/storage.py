"""How a room is stored: its log, and the records and rankings derived from it."""

from collections.abc import Mapping

from msgspec.structs import replace

from vorhand.hosting.logs.documents import DocumentEntry, DocumentKind
from vorhand.hosting.logs.records import NAMES, SUMMARY
from vorhand.store.interface import IndexChange, SetField, SetRank
from vorhand.tournaments.orders import undelivered
from vorhand.tournaments.patches import Patch, patched
from vorhand.tournaments.schedule import next_start
from vorhand.tournaments.state import Room


class _RoomKind(DocumentKind[Room, Patch]):
    def decode(self, stored: bytes) -> DocumentEntry[Room, Patch]:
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
    DocumentEntry[Room, Patch],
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
PHASE = "phase"
# Orders are left to the process that stored them for this long before any other steps in.
DELIVERY_OVERDUE_MS = 3000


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
    changes: list[IndexChange] = [SetRank(PLAYED if after.series else UNPLAYED, now)]
    changes += [SetField(NAMES, key, text.encode() or None) for key, text in texts.items()]
    if before is None or before.phase != after.phase:
        changes.append(SetField(SUMMARY, PHASE, after.phase.encode()))
        changes += [SetRank(UNPLAYED, None)] if after.series else []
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
    return {who for who in (*room.head.directors, *devices, *persons) if who}


def _company_in(room: Room) -> object:
    return room.entrants, room.head.directors


def _work_in(room: Room) -> tuple[int | None, bool]:
    return next_start(room), bool(undelivered(room))


def _results_in(room: Room) -> object:
    finished = [series for series in room.series if series.terms.finished_at is not None]
    return finished and (finished, room.entrants, room.phase == "finished")
