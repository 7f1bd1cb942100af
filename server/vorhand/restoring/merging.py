"""Merges the lists of erased and of sanctioned people, if both store and backup have them."""

from collections.abc import Iterable

from vorhand.accounts.cells import value_in_backup
from vorhand.hosting.logs.backed_up import continues
from vorhand.hosting.privacy import erased
from vorhand.moderation import sanctions
from vorhand.store.backup_file import Owned
from vorhand.store.interface import Holdings, SetField, Store


async def add_missing_people(store: Store, backup: Iterable[Owned]) -> None:
    """A restore skips existing owners, so one new ban would keep all the backup's bans out."""
    for owned in backup:
        if owned.owner == erased.OWNER:
            [known] = await store.read_records([erased.OWNER], erased.PEOPLE)
            people = owned.holdings.records.get(erased.PEOPLE, {})
            missing = [SetField(erased.PEOPLE, *it) for it in people.items() if it[0] not in known]
            await store.change(erased.OWNER, missing)
        elif owned.owner == sanctions.OWNER:
            await _add_sanctions(store, owned.holdings)


async def _add_sanctions(store: Store, restored: Holdings) -> None:
    held = await store.export(sanctions.OWNER)
    # If the store's log goes on from the backup's, a missing sanction was lifted.
    if held and (held.entries == restored.entries or not continues(held, restored)):
        people = value_in_backup(restored, sanctions.AllSanctions) or {}
        await sanctions.cell_of(store).update(lambda own: people | (own or {}))
