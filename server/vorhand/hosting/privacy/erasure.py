"""Erases one person from every stored kind."""

from collections.abc import Sequence

from vorhand.hosting.logs.charged_store import free_of_charge
from vorhand.hosting.logs.deletions import log_deletion
from vorhand.hosting.privacy.kinds import Erasure, NotNeeded, StoredKind
from vorhand.store.interface import Store


async def erase_everywhere(kinds: Sequence[StoredKind], erasure: Erasure) -> None:
    with free_of_charge():
        for kind in kinds:
            if not isinstance(kind.erase, NotNeeded):
                await kind.erase(erasure)
    # After a restore, this line tells the operator whom to erase again.
    log_deletion(f"person:{erasure.identity}", "a person's data, on request")


async def read_own_names(kinds: Sequence[StoredKind], store: Store, identity: str) -> set[str]:
    readers = [kind.read_own_names for kind in kinds if kind.read_own_names]
    return {name for read in readers for name in await read(store, identity)}
