"""Score sheets in the store: opening, finding by link, editing, and the next evening."""

import asyncio
import contextlib
import logging
from collections.abc import Mapping, Sequence
from weakref import WeakKeyDictionary

from msgspec import DecodeError, field
from msgspec.structs import replace

from vorhand.hosting import keys
from vorhand.hosting.clock import now_ms
from vorhand.hosting.limits.pacing import in_slices
from vorhand.hosting.logs import own_keys
from vorhand.hosting.logs.charged_store import free_of_charge
from vorhand.hosting.logs.documents import Document, DocumentEntry, DocumentKind
from vorhand.hosting.logs.log_tail import read_stored
from vorhand.hosting.logs.records import AUTHORS, NAMES, SUMMARY, read_authors, read_names
from vorhand.hosting.logs.service import Logs
from vorhand.hosting.privacy import kept_for
from vorhand.hosting.sheets import people as sheet_people
from vorhand.hosting.sheets.people import PEOPLE
from vorhand.hosting.sheets.roles import OWNER, READER, WRITER, SheetAccess, SheetRole
from vorhand.hosting.text import clean_name
from vorhand.sheets import moves
from vorhand.sheets.changes import changed, parts_rewritten
from vorhand.sheets.ledger import Ledger
from vorhand.sheets.restoring import restoration
from vorhand.sheets.state import Change, NewHead, Sheet
from vorhand.store.interface import (
    IndexChange,
    SetField,
    SetRank,
    Store,
    StoreDamaged,
    StoreUnavailable,
)
from vorhand.tables.log import DamagedLog
from vorhand.tables.views import player_key
from vorhand_protocol.base import Tagged, Value
from vorhand_protocol.errors import NoSuchTable, NotOffered, Refused, Stale
from vorhand_protocol.sheet import EditSheet, NextEvening, SetSeats

log = logging.getLogger(__name__)
# Sheets by their last edit: those without a line, and those with a list worth keeping.
BLANK, WRITTEN = "sheets-without-lines", "sheets-with-lines"
# Format 1's names for these rankings. `index_format_1` moves a sheet out of them.
OF_FORMAT_1 = ("blank-sheets", "written-sheets")
# Bounds the search for a repeated edit. One sent before more link replacements is refused as stale.
MAX_LINKS_SKIPPED = 32


class KeptSheet(Value, frozen=True):
    sheet: Sheet
    write_digest: str
    watch_digest: str
    format: int = 1
    # How often the links have been replaced, on this or an earlier evening.
    links: int = 0
    # By identity, the rights of those who kept their access when the links were last replaced.
    staying: dict[str, int] = field(default_factory=dict)

    def renew(self, access: SheetAccess) -> SheetAccess:
        """Updates the access to the present links. Raises Refused if a replacement has ended it."""
        if self.links <= access.role.links:
            return access
        if (rights := self.staying.get(access.identity)) is None:
            raise Refused(NoSuchTable())
        return SheetAccess(access.identity, SheetRole(self.links, rights), None)

    def confirm(self, access: SheetAccess) -> None:
        """Raises Refused if a replacement of the links has reduced or ended this access."""
        if self.renew(access).role.rights < access.role.rights:
            raise Refused(NotOffered())


class NewLinks(Tagged, frozen=True):
    """Digests of keys that nobody has. People get keys of their own that stand for them."""

    write_digest: str
    watch_digest: str
    staying: dict[str, int]


def _apply(kept: KeptSheet, by: str, change: Change | NewLinks, at: int) -> KeptSheet:
    if isinstance(change, NewLinks):
        kept = replace(kept, write_digest=change.write_digest, watch_digest=change.watch_digest)
        return replace(kept, links=kept.links + 1, staying=change.staying)
    return replace(kept, sheet=changed(kept.sheet, change))


def _weight(kept: KeptSheet, change: Change | NewLinks) -> int:
    return 0 if isinstance(change, NewLinks) else parts_rewritten(kept.sheet, change)


async def _renew_ledger(document: "SheetDocument") -> None:
    if has_ledger(document):
        await ledger_of(document)


# A checkpoint holds every line, while replaying most changes costs next to nothing.
SHEET: DocumentKind[KeptSheet, Change | NewLinks] = DocumentKind(
    "sheet",
    DocumentEntry[KeptSheet, Change | NewLinks],
    _apply,
    500,
    weight=_weight,
    derive=_renew_ledger,
)
SheetDocument = Document[KeptSheet, Change | NewLinks]
_ledgers: WeakKeyDictionary[SheetDocument, tuple[Ledger, asyncio.Lock]] = WeakKeyDictionary()


def sheets_named_by(identity: str) -> str:
    """The sheets that hold a name which this person typed, all at 0."""
    return f"sheets-named-by:{identity}"


def has_ledger(document: SheetDocument) -> bool:
    return document in _ledgers


async def ledger_of(document: SheetDocument) -> Ledger:
    """The sheet's computed figures. Once made, they are renewed with each change."""
    if document not in _ledgers:
        _ledgers[document] = Ledger(Sheet(document.state.sheet.head)), asyncio.Lock()
    ledger, lock = _ledgers[document]
    async with lock:
        if ledger.sheet is not document.state.sheet:
            await in_slices(ledger.updating(document.state.sheet))
    return ledger


async def create(logs: Logs, identity: str, sheet: Sheet, names: Sequence[str]) -> tuple[str, str]:
    """Returns the sheet's id, and the key that allows writing."""
    key = keys.new_invitation()
    kept = KeptSheet(sheet, keys.digest_of(key), keys.digest_of(keys.watch_key_of(key)), format=2)
    changes = _use_changes(sheet) + sheet_people.role_changes(
        identity, SheetRole(0, OWNER), now_ms()
    )
    for player, name in enumerate(names):
        changes += _name_changes(player_key(player), clean_name(name), identity)
    sheet_id = await logs.documents.create(SHEET, identity, kept, changes)
    assert sheet_id is not None
    return sheet_id, key


async def find(
    logs: Logs, sheet_id: str, identity: str, key: str | None
) -> tuple[SheetDocument, SheetAccess]:
    """Gives the sheet, and what the key allows or, if no key fits, the person's stored role."""
    store, document = logs.store, await logs.documents.get(SHEET, sheet_id)
    kept = document.state
    if kept.format == 1 and not (await store.read_records([document.owner], SUMMARY))[0]:
        try:
            await index_format_1(store, document.owner)
        except StoreUnavailable:
            # A link needs no index, so it opens the sheet on a full store too.
            if key is None:
                raise
    # A key or a role for one evening also counts for the evenings before and after it.
    head = kept.sheet.head
    evenings = [sheet_people.owner_of(each) for each in (head.previous, head.next) if each]
    records = await store.read_records([document.owner, *evenings], PEOPLE)
    known = [SheetRole.decode(each[identity]) for each in records if identity in each]
    role = max((each for each in known if each.links >= kept.links), default=None)
    by_digest = {kept.write_digest: WRITER, kept.watch_digest: READER}
    digest = await own_keys.digest_meant(store, document.owner, key, by_digest, evenings)
    if (rights := by_digest.get(digest or "")) is None:
        key = None
    elif not (rights == WRITER and role and role.rights == OWNER):
        role = SheetRole(kept.links, rights)
    if role is None:
        raise Refused(NoSuchTable())
    people = sheet_people.roles_in(records[0])
    if changes := sheet_people.arrival_changes(people, identity, role, now_ms()):
        # The sheet must still open if the store is full, or the reader is over the storage limit.
        with contextlib.suppress(StoreUnavailable, Refused):
            await store.change(document.owner, changes)
    return document, SheetAccess(identity, role, key)


async def index_format_1(store: Store, owner: str) -> None:
    """Stores what format 1 lacked: the sheet's writers, read from its log, and its summary."""
    changes: list[IndexChange] = [SetRank(ranking, None) for ranking in OF_FORMAT_1]
    try:
        kept: KeptSheet | None = None
        writers: dict[str, int] = {}
        async for stored in read_stored(store, owner):
            entry = SHEET.decode(stored)
            kept = SHEET.replayed(kept, entry)
            writers.setdefault(entry.by, entry.at)
        if kept is not None:
            changes += _use_changes(kept.sheet, entry.at)
            # Whoever typed a name on an earlier evening is a writer too, but has no entry here.
            authors, opener = await read_authors(store, owner), next(iter(writers))
            writers = dict.fromkeys(authors.values(), entry.at) | writers
            for identity in [*filter(None, writers)][: sheet_people.MAX_PEOPLE]:
                role = SheetRole(0, OWNER if identity == opener else WRITER)
                changes += sheet_people.role_changes(identity, role, writers[identity])
    except (DamagedLog, DecodeError, StoreDamaged):
        log.warning("log cannot be read", extra={"table": owner})
    with free_of_charge():
        await store.change(owner, changes)


async def edit(
    document: SheetDocument, access: SheetAccess, request: EditSheet, earlier: Sheet | None = None
) -> None:
    """`earlier` is the state that a `go_back` names."""
    identity, move, ledger = access.identity, request.move, await ledger_of(document)

    def decide(kept: KeptSheet) -> Change:
        kept.confirm(access)
        if earlier is None:
            return moves.decide(
                ledger, request.revision, move, is_owner=access.role.rights == OWNER
            )
        if request.revision != kept.sheet.revision:
            raise Refused(Stale())
        return restoration(kept.sheet, earlier)

    def changes(before: KeptSheet, after: KeptSheet) -> list[IndexChange]:
        changes = _use_changes(after.sheet)
        if isinstance(move, SetSeats):
            for player, seat in zip(after.sheet.head.seated, move.seats, strict=True):
                if seat.name is not None:
                    changes += _name_changes(player_key(player), clean_name(seat.name), identity)
        return changes

    try:
        await document.perform(identity, request.id, decide, changes)
    except Refused as refusal:
        is_late = isinstance(refusal.reason, Stale | NotOffered)
        if not (is_late and await _was_written(document, identity, request)):
            raise


async def _was_written(document: SheetDocument, identity: str, request: EditSheet) -> bool:
    """Whether this very request made the revision after the one it names, however long ago."""
    kept = document.state
    if not 0 <= request.revision < kept.sheet.revision:
        return False
    # Every entry makes a revision, except those that replace the links.
    last = document.length - (kept.sheet.revision - request.revision)
    first = last - min(kept.links, MAX_LINKS_SKIPPED)
    return await document.was_performed(identity, request.id, first, last)


async def replace_links(
    store: Store,
    document: SheetDocument,
    access: SheetAccess,
    move_id: str,
    others: Mapping[str, int] | None = None,
) -> None:
    """Takes no revision, or a writer who keeps changing the sheet could prevent the replacement.

    A group, which may do this on a closed sheet too, gives the rights of the `others` who stay.
    It is refused as stale if the links have been replaced since it worked those out.
    """
    staying = {**(others or {}), access.identity: OWNER}
    people, old_keys = [
        (await store.read_records([document.owner], record))[0]
        for record in (PEOPLE, own_keys.OWN_KEYS)
    ]

    def decide(kept: KeptSheet) -> NewLinks:
        if others is not None and kept.links != access.role.links:
            raise Refused(Stale())
        kept.confirm(access)
        if others is None:
            moves.check_is_current(kept.sheet, kept.sheet.revision)
        write, watch = (keys.digest_of(keys.new_invitation()) for _ in range(2))
        return NewLinks(write, watch, staying)

    def changes(_: KeptSheet, after: KeptSheet) -> list[IndexChange]:
        changes: list[IndexChange] = [SetField(own_keys.OWN_KEYS, key, None) for key in old_keys]
        for person in people.keys() - staying.keys():
            changes += sheet_people.role_changes(person, None)
        for person, rights in staying.items():
            role = SheetRole(after.links, rights)
            stored, ranked = sheet_people.role_changes(person, role, now_ms())
            # Those who had a role are not ranked anew, or the sheet would move up their list.
            changes += [stored] if person in people else [stored, ranked]
        return changes

    await document.perform(access.identity, move_id, decide, changes)


async def carry_on(
    logs: Logs, document: SheetDocument, access: SheetAccess, request: NextEvening
) -> str:
    """Closes the sheet and opens the next. If that is cut short, a repeat finishes it."""
    identity, next_id = access.identity, sheet_people.next_id_of(document.id)

    def close(kept: KeptSheet) -> Change | None:
        kept.confirm(access)
        if kept.sheet.head.next is not None:
            return None
        moves.check_is_current(kept.sheet, request.revision)
        return NewHead(replace(kept.sheet.head, next=next_id))

    await document.perform(identity, request.id, close, lambda _, kept: _use_changes(kept.sheet))
    sheet = (await ledger_of(document)).next_evening(document.id)
    changes = _use_changes(sheet)
    for person, role in (await sheet_people.read_people(logs.store, document.owner)).items():
        changes += sheet_people.role_changes(person, role, now_ms())
    [further_keys] = await logs.store.read_records([document.owner], own_keys.OWN_KEYS)
    changes += [SetField(own_keys.OWN_KEYS, *each) for each in further_keys.items()]
    changes += map(kept_for.mark, await kept_for.read_marks(logs.store, document.owner))
    # The names stay the data of whoever typed them.
    authors = await read_authors(logs.store, document.owner)
    for key, name in (await read_names(logs.store, document.owner)).items():
        changes += _name_changes(key, name, authors.get(key))
    kept = replace(document.state, sheet=sheet, format=2)
    await logs.documents.create(SHEET, identity, kept, changes, next_id)
    return next_id


def has_list(sheet: Sheet) -> bool:
    return bool(sheet.lines or sheet.head.previous)


def _use_changes(sheet: Sheet, at: int | None = None) -> list[IndexChange]:
    ranked, other = (WRITTEN, BLANK) if has_list(sheet) else (BLANK, WRITTEN)
    at = at or now_ms()
    return [SetRank(ranked, at), SetRank(other, None), sheet_people.summary_change(sheet, at)]


def _name_changes(key: str, name: str, author: str | None) -> list[IndexChange]:
    """A name has no author once whoever typed it has erased their data."""
    changes: list[IndexChange] = [SetField(NAMES, key, name.encode())]
    return changes + (author_changes(key, author) if author else [])


def author_changes(key: str, author: str) -> list[IndexChange]:
    return [SetField(AUTHORS, key, author.encode()), SetRank(sheets_named_by(author), 0)]
