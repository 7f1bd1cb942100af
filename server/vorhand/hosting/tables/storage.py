"""How a table is stored: its log, and the records and rankings derived from it."""

from collections.abc import AsyncIterator

from msgspec import Raw, Struct, msgpack

from vorhand.hosting.logs.charged_store import prepaid
from vorhand.hosting.logs.log_tail import read_stored
from vorhand.hosting.logs.records import AUTHORS, NAMES, SUMMARY, as_text, read_records
from vorhand.hosting.tables import upgraded_rows
from vorhand.skat.settlement import left_open
from vorhand.store.interface import ENTRY_ID_SIZE, UNFOLDED, IndexChange, SetField, SetRank, Store
from vorhand.tables.lists import series_of, settlement_of
from vorhand.tables.log import TableEntry
from vorhand.tables.state import Actor, Table
from vorhand.tables.views import Names, face_key, is_face_key, player_view
from vorhand_protocol.base import Value
from vorhand_protocol.table import Options, Review, Row, Series
from vorhand_protocol.to_client import Listing

# Records, besides those in `logs/records.py`. All typed text of a table is in CHAT and NAMES.
CHAT = "chat"
# By a game's number: the position in the log of the entry that ended it, which holds its row.
REVIEWS = "reviews"
# Earlier series that a rematch has replaced, by number.
SERIES = "series"
# Tables by the time at which the server must act for them.
DUE = prepaid("due")
# Tables by their last use: before and after expiry has removed their chat and guests' names.
IN_USE, DORMANT = "tables-in-use", "tables-dormant"
# Format 1's names for these rankings. `migration.py` moves a table out of them.
RANKINGS_OF_FORMAT_1 = {"in-use": IN_USE, "dormant": DORMANT}
prepaid(UNFOLDED)
# The games that end within this time are folded together.
FOLD_AFTER_MS = 45_000
# The rank in `tables_of` of a table that the person has taken off their list, but still sits at.
UNLISTED = 1
MAX_ROWS = 500
# Entries in one read of a game, enough for nearly every game.
USUAL_GAME = 64

_encode = msgpack.Encoder().encode
_decode_entry = msgpack.Decoder(TableEntry).decode


class _ReviewsRow(Value, frozen=True):
    row: Row


class _TablesReview(Value, frozen=True):
    review: _ReviewsRow


class _CheckpointsTable(Value, frozen=True):
    table: _TablesReview
    format: int = 1


class _GameEnd(Struct, gc=False, array_like=True):
    """A `TableEntry` that ends a game. Only its row is decoded, which is faster."""

    by: Actor
    move_id: str
    at: int
    move: Raw
    checkpoint: _CheckpointsTable


_decode_game_end = msgpack.Decoder(_GameEnd).decode


class TableSummary(Value, frozen=True, omit_defaults=True):
    """What the lobby needs of a table, except the names."""

    options: Options
    # Each seat's player number, and whether it is a computer.
    seats: tuple[tuple[int, bool] | None, ...]
    round: int
    started: bool
    in_room: bool = False

    @classmethod
    def of(cls, table: Table) -> "TableSummary":
        seats = [
            (seat.player, not table.members[seat.player].holder) if seat else None
            for seat in table.seats
        ]
        return cls(table.options, tuple(seats), table.round, table.has_begun, bool(table.fixture))

    @property
    def has_several_people(self) -> bool:
        return sum(not is_computer for _, is_computer in filter(None, self.seats)) > 1

    def listing(self, table_id: str, names: Names, at: int) -> Listing:
        seats = tuple([seat and player_view(*seat, names) for seat in self.seats])
        return Listing(table_id, self.options, seats, self.round, self.started, at)


def owner_of(table_id: str) -> str:
    return f"table:{table_id}"


def table_id_of(owner: str) -> str:
    return owner.removeprefix("table:")


def tables_of(identity: str) -> str:
    """A person's tables. The score is a time while they sit there or have money open, else 0."""
    return f"tables-of:{identity}"


def typed_by(identity: str) -> str:
    """The tables that hold a name or a chat line from this person, by when they typed it."""
    return f"typed-by:{identity}"


def rankings_of(identity: str) -> tuple[str, str]:
    return tables_of(identity), typed_by(identity)


def typing_changes(identity: str, now: int) -> list[IndexChange]:
    """Stored with whatever a person types, so that export, erasure and expiry can find it."""
    return [SetRank(typed_by(identity), now), SetRank(IN_USE, now)]


def name_changes(key: str, name: str, identity: str, now: int) -> list[IndexChange]:
    return [
        SetField(NAMES, key, name.encode()),
        SetField(AUTHORS, key, identity.encode()),
        *typing_changes(identity, now),
    ]


def face_changes(
    table: Table, names: Names, identity: str, face: int | None, now: int
) -> list[IndexChange]:
    """Also removes the faces of those who have handed over their column, to keep one a column."""
    own = face_key(identity)
    kept = {face_key(person) for person in people_at(table)} - {own}
    dropped = [key for key in names if is_face_key(key) and key not in kept]
    changes: list[IndexChange] = [
        SetField(record, key, None)
        for key in dropped
        for record in (NAMES, AUTHORS)
        if key != own or face is None
    ]
    return changes if face is None else changes + name_changes(own, str(face), identity, now)


def decode_entry(stored: bytes) -> TableEntry:
    return _decode_entry(stored[ENTRY_ID_SIZE:])


def index_changes(before: Table | None, after: Table, position: int, now: int) -> list[IndexChange]:
    """What must be stored together with the entry at `position` that leads to `after`."""
    changes: list[IndexChange] = []
    ends_game = after.review is not None and before is not None and before.dealt is not None
    if ends_game:
        changes.append(SetField(REVIEWS, str(after.deal), str(position).encode()))
    # A finished table is ranked too, since no later game may come to have its last entries folded.
    if ends_game or after.finished:
        changes.append(SetRank(UNFOLDED, now + FOLD_AFTER_MS, if_new=True))
    if before is not None and before.series != after.series:
        changes.append(SetField(SERIES, str(before.series), _encode(series_of(before))))
    if before is None or _matters_to_lobby(before, after):
        changes.append(SetField(SUMMARY, SUMMARY, _encode(TableSummary.of(after))))
        active = _still_concerned(after)
        for identity in people_at(after) | (people_at(before) if before else set()):
            changes.append(SetRank(tables_of(identity), now if identity in active else 0))
    return changes


def _still_concerned(table: Table) -> set[str | None]:
    """Those seated, and those who have left with something to pay or to get."""
    settlement = settlement_of(table)
    # A finished table with a stake stays listed, since such a group meets again.
    if table.finished and settlement is None:
        return set()
    unsettled = [table.members[balance.player].holder for balance in left_open(settlement)]
    return {*table.humans().values(), *unsettled}


def people_at(table: Table) -> set[str]:
    return {member.holder for member in table.members if member.holder}


async def read_listed(store: Store, identity: str, count: int) -> dict[str, int]:
    ranking = await store.read_ranking(tables_of(identity), count)
    return {owner: at for owner, at in ranking if at > UNLISTED}


async def read_summaries(store: Store, owners: list[str]) -> dict[str, TableSummary]:
    """Leaves out tables that are gone."""
    records = await read_records(store, owners, SUMMARY)
    return {
        owner: msgpack.decode(record[SUMMARY], type=TableSummary)
        for owner, record in records.items()
        if record
    }


async def read_listings_of(store: Store, identity: str, count: int) -> tuple[Listing, ...]:
    times = await read_listed(store, identity, count)
    summaries = await read_summaries(store, list(times))
    names = await read_records(store, list(times), NAMES)
    return tuple(
        summary.listing(table_id_of(owner), as_text(names[owner]), times[owner])
        for owner, summary in summaries.items()
    )


async def read_rows(store: Store, owner: str, first: int, last: int) -> tuple[Row, ...]:
    numbers = [str(number) for number in range(first, min(last + 1, first + MAX_ROWS))]
    found = await store.read_fields(owner, REVIEWS, numbers) if numbers else []
    positions = [int(position) for position in found if position is not None]
    entries = await store.read_entries(owner, positions) if positions else []
    ends = [_decode_game_end(stored[ENTRY_ID_SIZE:]).checkpoint for stored in entries]
    rows = [end.table.review.row for end in ends]
    if any(end.format == 1 for end in ends):
        rows = await upgraded_rows.upgraded(store, owner, rows)
    return tuple(rows)


async def read_series(store: Store, owner: str, table: Table, number: int) -> Series | None:
    if number >= table.series:
        return series_of(table) if number == table.series else None
    [stored] = await store.read_fields(owner, SERIES, [str(number)])
    return None if stored is None else msgpack.decode(stored, type=Series)


async def read_review(store: Store, owner: str, number: int) -> Review | None:
    [position] = await store.read_fields(owner, REVIEWS, [str(number)])
    if position is None:
        return None
    for stored in (await store.read_log(owner, int(position), 1)).entries:
        if (checkpoint := decode_entry(stored).checkpoint) is not None:
            return checkpoint.table.review
    return None


async def read_game(store: Store, owner: str, number: int) -> list[TableEntry]:
    """A finished game's entries after its deal."""
    [position] = await store.read_fields(owner, REVIEWS, [str(number)])
    end = 0 if position is None else int(position) + 1
    backwards: list[TableEntry] = []
    while end > 0:
        start = max(end - USUAL_GAME, 0)
        for stored in reversed((await store.read_log(owner, start, end - start)).entries):
            entry = decode_entry(stored)
            if backwards and entry.checkpoint is not None:
                return backwards[::-1]
            backwards.append(entry)
        end = start
    return []


async def read_entries(store: Store, owner: str) -> AsyncIterator[TableEntry]:
    async for stored in read_stored(store, owner):
        yield decode_entry(stored)


def _matters_to_lobby(before: Table, after: Table) -> bool:
    is_as_far = before.round == after.round and before.has_begun == after.has_begun
    if not is_as_far or before.paid != after.paid:
        return True
    return not after.has_same_company(before) and _lobby_facts(before) != _lobby_facts(after)


def _lobby_facts(table: Table) -> object:
    seats = [seat and seat.player for seat in table.seats]
    return table.options, table.members, seats, table.finished
