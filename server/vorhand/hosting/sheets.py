"""Score sheets in the store: opening, finding by link, editing, and carrying on."""

from collections.abc import Sequence
from functools import partial
from hashlib import sha256
from itertools import pairwise
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from vorhand.hosting import archive, keys
from vorhand.hosting.clock import now_ms
from vorhand.hosting.documents import Document, Entry, Kind
from vorhand.hosting.text import clean_name
from vorhand.skat.settlement import Balances, left_open
from vorhand.store.interface import IndexChange, SetField, SetRank
from vorhand.tables.sheets import moves
from vorhand.tables.sheets.changes import changed, parts_rewritten
from vorhand.tables.sheets.ledger import Ledger
from vorhand.tables.sheets.state import Change, NewHead, Sheet
from vorhand.tables.views import player_key
from vorhand_protocol.base import Value
from vorhand_protocol.errors import NoSuchTable, Refused
from vorhand_protocol.sheet import EditSheet, NextEvening, SetSeats

if TYPE_CHECKING:
    from vorhand.hosting.hub import Hub

# Sheets by their last edit: those without a line, and those with a list worth keeping.
BLANK, WRITTEN = "blank-sheets", "written-sheets"


class KeptSheet(Value, frozen=True):
    sheet: Sheet
    write_digest: str
    watch_digest: str
    format: int = 1


def _apply(kept: KeptSheet, by: str, change: Change, at: int) -> KeptSheet:
    return replace(kept, sheet=changed(kept.sheet, change))


# A checkpoint holds every line, while replaying most changes costs next to nothing.
SHEET: Kind[KeptSheet, Change] = Kind(
    "sheet",
    Entry[KeptSheet, Change],
    _apply,
    500,
    weight=lambda kept, change: parts_rewritten(kept.sheet, change),
)
SheetDocument = Document[KeptSheet, Change]
_ledgers: WeakKeyDictionary[SheetDocument, Ledger] = WeakKeyDictionary()


def sheets_named_by(identity: str) -> str:
    """The sheets that hold a name which this person typed, all at 0."""
    return f"sheets-named-by:{identity}"


def has_ledger(document: SheetDocument) -> bool:
    return document in _ledgers


def ledger_of(document: SheetDocument) -> Ledger:
    sheet = document.state.sheet
    if document not in _ledgers:
        _ledgers[document] = Ledger(sheet)
    elif _ledgers[document].sheet is not sheet:
        _ledgers[document].update(sheet)
    return _ledgers[document]


async def create(hub: "Hub", identity: str, sheet: Sheet, names: Sequence[str]) -> tuple[str, str]:
    """Returns the sheet's id, and the key that allows writing."""
    key = keys.new_invitation()
    kept = KeptSheet(sheet, keys.digest_of(key), keys.digest_of(keys.watch_key_of(key)), format=2)
    changes = _use_changes(sheet)
    for player, name in enumerate(names):
        changes += _name_changes(player_key(player), clean_name(name), identity)
    sheet_id = await hub.documents.create(SHEET, identity, kept, changes)
    assert sheet_id is not None
    return sheet_id, key


async def find(hub: "Hub", sheet_id: str, key: str) -> tuple[SheetDocument, bool]:
    """The sheet, and whether the key allows writing."""
    document, digest = await hub.documents.get(SHEET, sheet_id), keys.digest_of(key)
    if digest not in (document.state.write_digest, document.state.watch_digest):
        raise Refused(NoSuchTable())
    await _mend_carried(hub, document)
    return document, digest == document.state.write_digest


async def _mend_carried(hub: "Hub", document: SheetDocument) -> None:
    """Format 1 settled as if all had played all evening. What it left unpaid is worked out anew."""
    chain = [document]
    while chain[-1].state.format == 1 and (head := chain[-1].state.sheet.head).carried:
        try:
            chain.append(await hub.documents.get(SHEET, head.previous or ""))
        except Refused as refusal:
            if not isinstance(refusal.reason, NoSuchTable):
                raise
            break
    for earlier, later in pairwise(reversed(chain)):
        carried = left_open(ledger_of(earlier).settlement())
        await later.perform("", "", partial(_carrying, carried))


def _carrying(carried: Balances, kept: KeptSheet) -> Change | None:
    head = kept.sheet.head
    is_wrong = head.carried and set(head.carried) != set(carried)
    return NewHead(replace(head, carried=carried)) if is_wrong else None


async def edit(document: SheetDocument, identity: str, request: EditSheet) -> None:
    move = request.move

    def changes(before: KeptSheet, after: KeptSheet) -> list[IndexChange]:
        changes = _use_changes(after.sheet)
        if isinstance(move, SetSeats):
            for player, seat in zip(after.sheet.head.seated, move.seats, strict=True):
                if seat.name is not None:
                    changes += _name_changes(player_key(player), clean_name(seat.name), identity)
        return changes

    await document.perform(
        identity, request.id, lambda kept: moves.decide(kept.sheet, request.revision, move), changes
    )


async def carry_on(hub: "Hub", document: SheetDocument, identity: str, request: NextEvening) -> str:
    """Closes the sheet and opens the next. Its id is derived, so a repeat finishes the job."""
    next_id = sha256(f"next:{document.id}".encode()).hexdigest()[: len(document.id)]

    def close(kept: KeptSheet) -> Change | None:
        if kept.sheet.head.next is not None:
            return None
        moves.check_is_current(kept.sheet, request.revision)
        return NewHead(replace(kept.sheet.head, next=next_id))

    await document.perform(identity, request.id, close, lambda _, kept: _use_changes(kept.sheet))
    sheet = ledger_of(document).next_evening(document.id)
    changes = _use_changes(sheet)
    # The names stay those of whoever typed them, and go when that person erases their data.
    for key, author in (await archive.read_authors(hub.store, document.owner)).items():
        if key in document.names:
            changes += _name_changes(key, document.names[key], author)
    kept = replace(document.state, sheet=sheet, format=2)
    await hub.documents.create(SHEET, identity, kept, changes, next_id)
    return next_id


def _use_changes(sheet: Sheet) -> list[IndexChange]:
    is_written = sheet.lines or sheet.head.previous
    ranked, other = (WRITTEN, BLANK) if is_written else (BLANK, WRITTEN)
    return [SetRank(ranked, now_ms()), SetRank(other, None)]


def _name_changes(key: str, name: str, identity: str) -> list[IndexChange]:
    return [
        SetField(archive.NAMES, key, name.encode()),
        SetField(archive.AUTHORS, key, identity.encode()),
        SetRank(sheets_named_by(identity), 0),
    ]
