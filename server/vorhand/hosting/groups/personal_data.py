"""Finds what groups keep about one person, and exports, erases, renames or hands it over."""

import logging
from collections.abc import AsyncIterator, Callable

from msgspec import DecodeError

from vorhand.groups import members, personal
from vorhand.groups.departures import note_departure
from vorhand.groups.draft import GroupDraft
from vorhand.groups.ledger import GroupAccounts
from vorhand.groups.state import Group
from vorhand.hosting.groups import storage
from vorhand.hosting.groups.catching_up import catch_up_in_store
from vorhand.hosting.groups.sources import unseen_sheets_after
from vorhand.hosting.limits.pacing import in_slices
from vorhand.hosting.logs.charged_store import free_of_charge
from vorhand.hosting.logs.deletions import delete_whole, log_deletion
from vorhand.hosting.logs.records import AUTHORS, NAMES, read_records
from vorhand.hosting.logs.service import Logs
from vorhand.hosting.privacy.kept_for import KEPT_FOR
from vorhand.hosting.privacy.kinds import Erasure, HandOver
from vorhand.hosting.sheets import personal_data as sheet_data
from vorhand.store.interface import SetField, Store
from vorhand.tables.log import DamagedLog
from vorhand.tables.views import player_key
from vorhand.tournaments.state import club_key, entrant_key, pass_key
from vorhand_protocol.errors import Refused
from vorhand_protocol.group import GroupData

log = logging.getLogger(__name__)
MAX_GROUPS = 10_000


async def owners_with(store: Store, identity: str) -> list[str]:
    rankings = storage.groups_of(identity), storage.groups_knowing(identity)
    found = [owner for name in rankings for owner, _ in await store.read_ranking(name, MAX_GROUPS)]
    return [*dict.fromkeys(found)]


async def _readable(store: Store, owners: list[str]) -> AsyncIterator[tuple[str, GroupDraft]]:
    for owner in owners:
        try:
            loaded = await storage.load(store, owner)
        except (DamagedLog, DecodeError, Refused):
            log.warning("log cannot be read", extra={"table": owner})
            continue
        if loaded is not None:
            yield owner, loaded[0]


async def read_data(store: Store, identity: str) -> tuple[GroupData, ...]:
    found = []
    async for _, draft in _readable(store, await owners_with(store, identity)):
        group, accounts = draft.group, GroupAccounts(draft.group)
        await in_slices(accounts.summing())
        for person in sorted(group.known_as(identity)):
            found.append(personal.data_of(group, draft.texts, person, accounts))
    return tuple(found)


async def read_names_given(store: Store, identity: str) -> set[str]:
    groups = _readable(store, await owners_with(store, identity))
    return {n async for _, it in groups for n in personal.names_of(it.group, it.texts, identity)}


async def catch_up_with(logs: Logs, identity: str) -> list[Group]:
    """Call before an erasure, which finds the person only on lists that a group has read."""
    owners = await owners_with(logs.store, identity)
    groups = [draft.group async for _, draft in _readable(logs.store, owners)]
    for group in groups:
        with free_of_charge():
            await catch_up_in_store(logs, group)
    return groups


async def erase(erasure: Erasure) -> None:
    """Deletes the whole group if no other member has a device."""
    store, identity = erasure.store, erasure.identity

    def decide(draft: GroupDraft) -> None:
        before = draft.group
        personal.erase(draft, identity)
        note_departure(before, draft)

    async for owner, draft in _readable(store, await owners_with(store, identity)):
        # The sources come first, since only the group knows which names there are this person's.
        await _erase_from_sources(erasure, draft.group)
        personal.erase(draft, identity)
        if members.devices_by_person(draft.group):
            await storage.change_in_store(store, owner, decide)
            log_deletion(owner, "a person from a group, on request")
        else:
            await delete_whole(store, owner, "a group without members, on request")
        await erasure.announce(owner)


async def _erase_from_sources(erasure: Erasure, group: Group) -> None:
    """Erases the person from sheets and rooms, where others may have typed in their name."""
    store, known = erasure.store, {evening.owner for evening in group.evenings}
    parts = {part for it in group.known_as(erasure.identity) for part in group.parts_of(it)}
    for evening in group.evenings:
        columns = zip(evening.results.players, evening.results.members, strict=True)
        players = [player for player, member in columns if member in parts]
        if not players or evening.kind == "table":
            continue
        owners, fields = [evening.owner], [*map(player_key, players)]
        if evening.kind == "sheet":
            owners += await unseen_sheets_after(store, evening.source, known)
        else:
            fields = [it for n in players for it in (entrant_key(n), club_key(n), pass_key(n))]
        for owner in owners:
            await store.change(
                owner, [SetField(it, key, None) for it in (NAMES, AUTHORS) for key in fields]
            )
            await erasure.announce(owner)


async def erase_guests_from_sheets(erasure: Erasure) -> None:
    """Erases the groups' copies of guests' names that are about to be erased from a sheet."""
    store = erasure.store
    sheets = [
        each.owner
        for each in await sheet_data.read_stored(store, erasure.identity)
        if each.erasable
    ]
    owners = {
        it for marks in (await read_records(store, sheets, KEPT_FOR)).values() for it in marks
    }
    async for owner, _ in _readable(store, sorted(owners)):
        await storage.change_in_store(
            store, owner, lambda it: personal.erase(it, "", erasure.own_names)
        )
        await erasure.announce(owner)


async def hand_over(handing: HandOver) -> None:
    def decide(draft: GroupDraft) -> None:
        personal.hand_over(draft, handing.identity, handing.heir)

    # Free, since the store does not grow: the same membership moves to the heir.
    with free_of_charge():
        async for owner in _change_each(handing.store, handing.identity, decide):
            await handing.announce(owner)


def rename(store: Store, identity: str, name: str) -> AsyncIterator[str]:
    return _change_each(store, identity, lambda draft: personal.rename(draft, identity, name))


async def _change_each(
    store: Store, identity: str, decide: Callable[[GroupDraft], None]
) -> AsyncIterator[str]:
    async for owner, _ in _readable(store, await owners_with(store, identity)):
        await storage.change_in_store(store, owner, decide)
        yield owner
