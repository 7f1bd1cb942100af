"""Whom a person has blocked."""

import contextlib
from collections.abc import Callable, Collection

from msgspec.structs import replace

from vorhand.accounts.account import read_account
from vorhand.accounts.cells import Cell, read_cells
from vorhand.hosting.clock import DAY_MS, now_ms
from vorhand.hosting.keys import digest_of
from vorhand.hosting.logs.deletions import log_deletion
from vorhand.hosting.logs.records import drain_ranking, id_of
from vorhand.hosting.privacy.kinds import Erasure, HandOver, Sweep
from vorhand.store.interface import SetRank, Store, StoreUnavailable
from vorhand_protocol.base import Value
from vorhand_protocol.errors import OverLimit, Refused
from vorhand_protocol.moderation import Blocked

MAX_BLOCKS = 200
# A ranking of the lists, by when the person who blocks was last at a table.
IN_USE = "block-lists"
USE_NOTED_EVERY_MS = 30 * DAY_MS
# After this long away, a guest's cookie has expired, so they cannot get their list back.
GUESTS_KEPT_MS = 400 * DAY_MS + USE_NOTED_EVERY_MS
PREFIX = "blocks:"


class StoredBlock(Value, frozen=True, array_like=True):
    identity: str
    name: str
    at: int

    @property
    def id(self) -> str:
        """A hash, since the identity would lead the blocker to the blocked person's profile."""
        return digest_of(f"block {self.identity} {self.at}")

    def shown(self) -> Blocked:
        return Blocked(self.id, self.name, self.at)


StoredBlocks = tuple[StoredBlock, ...]


class BlockList(Value, frozen=True):
    entries: StoredBlocks = ()
    used: int = 0


def owner_of(identity: str) -> str:
    return f"{PREFIX}{identity}"


def lists_naming(identity: str) -> str:
    return f"block-lists-naming:{identity}"


async def read(store: Store, identity: str) -> StoredBlocks:
    return (await _cell(store, identity).read() or BlockList()).entries


async def note_use(store: Store, identity: str) -> None:
    with contextlib.suppress(StoreUnavailable):
        kept = await _cell(store, identity).read()
        if kept is not None and kept.used < now_ms() - USE_NOTED_EVERY_MS:
            await _change(store, identity, lambda entries: entries, is_use=True)


async def add(store: Store, identity: str, new: StoredBlocks) -> StoredBlocks:
    def added(entries: StoredBlocks) -> StoredBlocks:
        known = {identity, *(each.identity for each in entries)}
        entries += tuple(each for each in new if each.identity not in known)
        if len(entries) > MAX_BLOCKS:
            raise Refused(OverLimit("blocks"))
        return entries

    return await _change(store, identity, added)


async def remove(store: Store, identity: str, block: str) -> StoredBlocks:
    if not await read(store, identity):
        return ()
    return await _change(store, identity, lambda all: tuple(e for e in all if e.id != block))


async def hand_over(handing: HandOver) -> None:
    """Copies as many blocks as fit. The guest's list stays, for use after logging out."""
    store, account = handing.store, handing.heir
    if entries := await read(store, handing.identity):
        own = await read(store, account)
        new = [each for each in entries if all(each.identity != it.identity for it in own)]
        await add(store, account, tuple(new[: MAX_BLOCKS - len(own)]))
        await handing.announce(owner_of(account))


async def is_any_between(store: Store, identity: str, others: Collection[str]) -> bool:
    lists = await read_cells(store, [owner_of(each) for each in (identity, *others)], BlockList)
    pairs = {(id_of(owner), it.identity) for owner, kept in lists.items() for it in kept.entries}
    return any((identity, other) in pairs or (other, identity) in pairs for other in others)


async def erase(erasure: Erasure) -> None:
    """Deletes the person's own list. On others' lists they lose their name and stay blocked."""
    store, identity = erasure.store, erasure.identity

    def nameless(entries: StoredBlocks) -> StoredBlocks:
        return tuple(replace(e, name="") if e.identity == identity else e for e in entries)

    async for owner in drain_ranking(store, lists_naming(identity)):
        await _change(store, id_of(owner), nameless)
    if await _cell(store, identity).delete():
        log_deletion(owner_of(identity), "a list of blocks, on request")
        await erasure.announce(owner_of(identity))


async def expire(sweep: Sweep) -> None:
    """Deletes the lists of guests who have not come back, unless the server keeps everything."""
    if sweep.abandoned_up_to < 0:
        return
    store, now, long_ago = sweep.logs.store, sweep.now, sweep.now - GUESTS_KEPT_MS
    async for owner in drain_ranking(store, IN_USE, long_ago):
        cell = _cell(store, id_of(owner))
        if await read_account(store, id_of(owner)) is not None:
            await store.change(owner, [SetRank(IN_USE, now)])
        elif await cell.delete_if(lambda kept: kept is None or kept.used <= long_ago):
            log_deletion(owner, "an abandoned list of blocks")


async def _change(
    store: Store,
    identity: str,
    change: Callable[[StoredBlocks], StoredBlocks],
    *,
    is_use: bool = False,
) -> StoredBlocks:
    def changed(stored: BlockList | None) -> BlockList:
        used = stored.used if stored and not is_use else now_ms()
        return BlockList(change(stored.entries if stored else ()), used)

    return (await _cell(store, identity).update(changed)).entries


def _cell(store: Store, identity: str) -> Cell[BlockList]:
    def ranks(kept: BlockList) -> dict[str, int]:
        named = [lists_naming(each.identity) for each in kept.entries if each.name]
        return {IN_USE: kept.used} | dict.fromkeys(named, 0)

    return Cell(store, owner_of(identity), BlockList, ranks)
