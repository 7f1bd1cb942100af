"""The log of what the operator has done. It holds ids and no names, so erasing leaves it whole."""

import logging

from msgspec import msgpack

from vorhand.accounts.cells import append_at, end_of
from vorhand.hosting.clock import now_ms
from vorhand.store.interface import ENTRY_ID_SIZE, Store
from vorhand_protocol.operating import ActKind, OperatorAct

log = logging.getLogger(__name__)
OWNER = "operator:acts"
PAGE = 50


async def log_act(store: Store, by: str, kind: ActKind, subject: str = "") -> None:
    """Call it after the checks and before the change, so that no change goes unlogged."""
    while True:
        end = await end_of(store, OWNER)
        act = OperatorAct(end.length + 1, now_ms(), by, kind, subject)
        if await append_at(store, OWNER, end, msgpack.encode(act), ()):
            log.info("operator's act: %s %s", kind, subject)
            return


async def read_acts(
    store: Store, before: int | None = None, count: int = PAGE
) -> list[OperatorAct]:
    """Newest first."""
    length = (await end_of(store, OWNER)).length
    last = length if before is None else min(before - 1, length)
    start = max(last - count, 0)
    entries = (await store.read_log(OWNER, start, last - start)).entries if last else []
    return [msgpack.decode(each[ENTRY_ID_SIZE:], type=OperatorAct) for each in reversed(entries)]
