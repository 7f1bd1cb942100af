"""Deletes owners, and logs each deletion or erasure for the operator, without any typed text."""

import logging

from vorhand.store.interface import ENTRY_ID_SIZE, Store

log = logging.getLogger(__name__)


def log_deletion(owner: str, what: str) -> None:
    log.info("deleted %s", what, extra={"table": owner.removeprefix("table:")})


async def delete_whole(store: Store, owner: str, what: str) -> None:
    """Tries again if a move comes in between."""
    while (held := await store.export(owner)) is not None:
        await store.delete(owner, held.entries[-1][:ENTRY_ID_SIZE] if held.entries else b"")
    log_deletion(owner, what)
