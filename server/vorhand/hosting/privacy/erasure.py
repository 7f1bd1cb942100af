"""Erases one person from every stored kind."""

from collections.abc import Sequence
from contextlib import suppress

from vorhand.hosting.logs.charged_store import free_of_charge
from vorhand.hosting.logs.deletions import log_deletion
from vorhand.hosting.privacy import erased
from vorhand.hosting.privacy.kinds import Erasure, NotNeeded, StoredKind
from vorhand.store.interface import Store
from vorhand_protocol.errors import Refused


async def erase_everywhere(kinds: Sequence[StoredKind], erasure: Erasure) -> None:
    # A person over the storage limit is noted as erased only if they had something stored.
    # Otherwise made-up secrets could fill the store with such notes.
    is_noted = False
    with suppress(Refused):
        await erased.note(erasure)
        is_noted = True

    async def announce(owner: str) -> None:
        nonlocal is_noted
        if not is_noted:
            await erased.note(erasure)
            is_noted = True
        await erasure.announce(owner)

    with free_of_charge():
        for kind in kinds:
            if not isinstance(kind.erase, NotNeeded):
                await kind.erase(erasure._replace(announce=announce))
    log_deletion(f"person:{erasure.identity}", "a person's data, on request")


async def read_own_names(kinds: Sequence[StoredKind], store: Store, identity: str) -> set[str]:
    readers = [kind.read_own_names for kind in kinds if kind.read_own_names]
    return {name for read in readers for name in await read(store, identity)}
