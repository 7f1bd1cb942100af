"""Who writes and who reads a score sheet, so that they find it again without its link."""

from collections.abc import Collection, Iterator, Mapping
from hashlib import sha256

from msgspec import msgpack

from vorhand.hosting.logs.records import NAMES, SUMMARY, id_of
from vorhand.hosting.sheets.roles import SheetRole
from vorhand.sheets.state import Sheet
from vorhand.store.interface import IndexChange, SetField, SetRank, Store
from vorhand.tables.views import player_key
from vorhand_protocol.base import Value
from vorhand_protocol.sheet import SheetListing

# Each person's role, by identity.
PEOPLE = "people"
# The most writers that a sheet remembers, and as many readers. Later ones always need the link.
MAX_PEOPLE = 100
# The most that one export or listing reads: a sheet a day for 27 years. Erasing has no limit.
MAX_SHEETS = 10_000
LISTED = 50


class SheetSummary(Value, frozen=True):
    """What a listing needs of a sheet, except the names. `at` is the sheet's last change."""

    seated: tuple[int, ...]
    lines: int
    at: int


def owner_of(sheet_id: str) -> str:
    return f"sheet:{sheet_id}"


def next_id_of(sheet_id: str) -> str:
    """The id of the next evening's sheet. Derived, so that a repeat opens no second one."""
    return sha256(f"next:{sheet_id}".encode()).hexdigest()[: len(sheet_id)]


def runs_of_evenings(owners: Collection[str]) -> Iterator[list[str]]:
    """Groups sheets into runs of consecutive evenings, each in order."""
    following = {owner: owner_of(next_id_of(id_of(owner))) for owner in owners}
    for first in following.keys() - following.values():
        run = [first]
        while following[run[-1]] in following:
            run.append(following[run[-1]])
        yield run


def sheets_of(identity: str) -> str:
    """The sheets that a person writes or reads, by when they came."""
    return f"sheets-of:{identity}"


def summary_change(sheet: Sheet, at: int) -> IndexChange:
    summary = SheetSummary(sheet.head.seated, len(sheet.lines), at)
    return SetField(SUMMARY, SUMMARY, msgpack.encode(summary))


def role_changes(identity: str, role: SheetRole | None, at: int = 0) -> list[IndexChange]:
    stored = SetField(PEOPLE, identity, role.encode() if role else None)
    return [stored, SetRank(sheets_of(identity), at if role else None)]


def arrival_changes(
    people: Mapping[str, SheetRole], identity: str, role: SheetRole, at: int
) -> list[IndexChange]:
    """A writer who opens the link for readers stays a writer."""
    if identity in people and people[identity] >= role:
        return []
    return [] if [*people.values()].count(role) >= MAX_PEOPLE else role_changes(identity, role, at)


def roles_in(record: Mapping[str, bytes]) -> dict[str, SheetRole]:
    return {identity: SheetRole.decode(role) for identity, role in record.items()}


async def read_people(store: Store, owner: str) -> dict[str, SheetRole]:
    [people] = await store.read_records([owner], PEOPLE)
    return roles_in(people)


async def read_latest_evenings(store: Store, identity: str) -> list[str]:
    """The person's sheets, without those whose next evening they also have."""
    owners = [owner for owner, _ in await store.read_ranking(sheets_of(identity), MAX_SHEETS)]
    latest = {run[-1] for run in runs_of_evenings(owners)}
    return [owner for owner in owners if owner in latest]


async def read_listings(store: Store, identity: str, owners: list[str]) -> tuple[SheetListing, ...]:
    if not owners:
        return ()
    records = [await store.read_records(owners, record) for record in (SUMMARY, NAMES, PEOPLE)]
    listings = []
    for owner, stored, names, people in zip(owners, *records, strict=True):
        if stored:
            summary = msgpack.decode(stored[SUMMARY], type=SheetSummary)
            seated = tuple(names.get(player_key(n), b"").decode() for n in summary.seated)
            may_write = identity in people and SheetRole.decode(people[identity]).may_write
            listings.append(
                SheetListing(id_of(owner), seated, summary.lines, summary.at, may_write)
            )
    return tuple(listings)
