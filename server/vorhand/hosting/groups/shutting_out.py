"""Revokes the rights of departed devices and demoted keepers at a group's tables, sheets and rooms.

Links are replaced whether or not the device has used them, since it may hold any of them.
"""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from msgspec import DecodeError, msgpack

from vorhand.groups.departures import Departure, departure_due
from vorhand.groups.draft import GroupDraft
from vorhand.groups.identifying import identity_mark
from vorhand.groups.state import Departed, Evening
from vorhand.hosting.clock import now_ms
from vorhand.hosting.groups import storage
from vorhand.hosting.groups.catching_up import as_it_is
from vorhand.hosting.groups.storage import GROUP, SHUTTING_OUT
from vorhand.hosting.logs.charged_store import free_of_charge
from vorhand.hosting.logs.log_tail import read_stored, signature_of
from vorhand.hosting.logs.own_keys import OWN_KEYS, OwnKey
from vorhand.hosting.logs.records import id_of, read_records
from vorhand.hosting.logs.service import Logs
from vorhand.hosting.refusals import unless_refused
from vorhand.hosting.rooms.service import Rooms
from vorhand.hosting.sheets import people
from vorhand.hosting.sheets import service as sheets
from vorhand.hosting.sheets.roles import OWNER, READER, WRITER, SheetAccess, SheetRole
from vorhand.hosting.tables.loading import read_table
from vorhand.hosting.tasks import with_store_timeout
from vorhand.store.interface import StoreDamaged, StoreUnavailable
from vorhand.tables.fixture import ShutOut
from vorhand.tables.log import DamagedLog
from vorhand.tables.seating import has_hold_on
from vorhand.tournaments import directors, links
from vorhand.tournaments.draft import RoomDraft
from vorhand_protocol.errors import NoSuchTable, Refused, Stale, TableBroken

log = logging.getLogger(__name__)
DUE_AT_ONCE, TICKS_BETWEEN = 20, 3


async def shut_out(rooms: Rooms, group_id: str) -> None:
    """Carries out the group's noted departures. Several processes may do so at once."""
    with unless_refused(NoSuchTable), free_of_charge():
        document = await rooms.logs.documents.get(GROUP, group_id)
        draft = await as_it_is(rooms.logs, document)
        if departure := departure_due(draft):
            await _in_all_sources(rooms, departure)
        await storage.perform(document, "", "", partial(_clear_note, draft.group.head.departed))


def _clear_note(done: Departed | None, draft: GroupDraft) -> None:
    if draft.group.head.departed == done:
        draft.set_head(departed=None)


async def keep_shutting_out(rooms: Rooms, tick: float) -> None:
    """Carries out departures left pending by a crash, an outage or a command-line erasure."""
    store = rooms.logs.store
    while True:
        await asyncio.sleep(TICKS_BETWEEN * tick)
        with suppress(StoreUnavailable):
            for owner, _ in await store.read_ranking(SHUTTING_OUT, DUE_AT_ONCE, up_to=now_ms()):
                try:
                    await shut_out(rooms, id_of(owner))
                except (Refused, StoreDamaged):
                    log.warning("a group cannot shut someone out yet", extra={"table": owner})


async def _in_all_sources(rooms: Rooms, departure: Departure) -> None:
    """Safe to repeat. Writes only to sources where a link was given out or a right is lost."""
    evenings = departure.group.evenings
    owners = {it.owner for it in evenings if not (it.added_at and it.is_removed)}
    # A role on one evening of a sheet counts for those next to it.
    for run in people.runs_of_evenings({it.owner for it in evenings if it.kind == "sheet"}):
        owners.update(run if owners.intersection(run) else ())
    keys = await read_records(rooms.logs.store, [*owners], OWN_KEYS)
    marks = {identity_mark(each) for each in ("", *departure.gone, *departure.demoted)}
    for owner, evening in {it.owner: it for it in evenings if it.owner in owners}.items():
        in_use = {msgpack.decode(it, type=OwnKey).stands_for for it in keys[owner].values()}
        with unless_refused(NoSuchTable, TableBroken):
            if evening.kind == "sheet":
                await _at_sheet(rooms.logs, departure, evening, has_keys=bool(in_use))
            elif evening.kind == "table":
                await _at_table(rooms, departure, evening, in_use)
            elif not evening.is_over or evening.is_removed or marks.intersection(evening.directors):
                live = await rooms.get(evening.source)
                await live.perform("", "", partial(_in_room, departure, evening))


async def let_in(rooms: Rooms, table_id: str, member: str) -> None:
    """Gives the seat back to a device that was shut out by mistake, or was lost and found."""
    live = await rooms.tables.get(table_id)
    if (seat := live.table.seat_of(member)) is not None and live.table.occupant(seat).is_shut_out:
        await _submit(rooms, table_id, ShutOut((member,), is_lifted=True))


async def _submit(rooms: Rooms, table_id: str, move: ShutOut) -> None:
    live = await rooms.tables.get(table_id)
    if reason := await with_store_timeout(live.submit_by_server(move)):
        raise Refused(reason)


async def _at_sheet(logs: Logs, departure: Departure, evening: Evening, *, has_keys: bool) -> None:
    roles, rights = await _rights_at(logs, departure, evening)
    # An added sheet's original link may have been shared. One that the group started never was.
    has_first_link = evening.added_at and not any(it.links for it in roles.values())
    is_due = has_keys or has_first_link or rights != {who: it.rights for who, it in roles.items()}
    while is_due:
        sheet = await logs.documents.get(sheets.SHEET, evening.source)
        # The count of links is read first, so that rights just revoked elsewhere are not restored.
        role = SheetRole(sheet.state.links, OWNER)
        _, rights = await _rights_at(logs, departure, evening)
        owner = next((it for it in rights if rights[it] == OWNER), departure.keeper)
        with unless_refused(Stale):
            access = SheetAccess(owner, role, None)
            await sheets.replace_links(logs.store, sheet, access, "", others=rights)
            return


async def _rights_at(
    logs: Logs, departure: Departure, evening: Evening
) -> tuple[dict[str, SheetRole], dict[str, int]]:
    """The present roles, and each person's rights after the departure.

    Members keep their rights, and so do others who are writing on tonight's sheet.
    """
    roles, writing = await people.read_people(logs.store, evening.owner), set()
    if is_on := evening.is_on(departure.now):
        writing = {signature_of(it).by async for it in read_stored(logs.store, evening.owner)}
    rights = {}
    for identity in roles.keys() - departure.gone:
        most = OWNER
        if departure.loses_office(identity, evening):
            most = WRITER if is_on else READER
        elif identity not in departure.staying and roles[identity].rights < OWNER:
            most = WRITER if identity in writing else READER
        rights[identity] = min(roles[identity].rights, most)
    return roles, rights


async def _at_table(rooms: Rooms, departure: Departure, evening: Evening, in_use: set[str]) -> None:
    with suppress(DamagedLog, DecodeError, StoreDamaged):
        if (loaded := await read_table(rooms.logs.store, evening.owner)) is None:
            return
        table, gone = loaded[0].table, departure.gone
        has_first_link = evening.added_at and not table.invitations
        if has_first_link or table.invitation_digest in in_use or has_hold_on(table, gone):
            await _submit(rooms, evening.source, ShutOut(tuple(gone)))


def _in_room(departure: Departure, evening: Evening, draft: RoomDraft) -> None:
    """Entrants stay, since the others must confirm their list. A director can remove them."""
    room = draft.room
    if room.head.closed or evening.week is not None:
        return
    losing = [it for it in room.directors if departure.loses_office(it, evening)]
    directors.take_office_from(draft, losing, departure.keeper, departure.keepers_name)
    if room.phase != "finished":
        if losing:
            links.replace_all_personal_links(draft)
        if departure.is_removal and not room.settings.public:
            links.replace_invitation(draft)
