"""Builds appends, and waits for a store as its callers would."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import aclosing, suppress

from vorhand.store.interface import (
    ENTRY_ID_SIZE,
    Append,
    AppendOutcome,
    IndexChange,
    Store,
    StoreUnavailable,
)

PATIENCE = 60
ALL = 1_000_000


def new_owner() -> str:
    return f"table:{secrets.token_hex(10)}"


def new_entry(body: bytes = b"move") -> bytes:
    return secrets.token_bytes(ENTRY_ID_SIZE) + body


def id_of(append: Append) -> bytes:
    return append.entry[:ENTRY_ID_SIZE]


def first(*changes: IndexChange, body: bytes = b"move") -> Append:
    """Starts the log of a new owner."""
    return Append(new_owner(), 0, b"", new_entry(body), changes)


def following(previous: Append, *changes: IndexChange, body: bytes = b"move") -> Append:
    return Append(previous.owner, previous.position + 1, id_of(previous), new_entry(body), changes)


async def entries_of(store: Store, owner: str) -> list[bytes]:
    return (await store.read_log(owner, 0, ALL)).entries


async def settle(store: Store, appends: Sequence[Append]) -> None:
    """Repeats the appends until all are stored."""
    async with asyncio.timeout(PATIENCE):
        while True:
            outcomes = await store.commit(appends)
            assert AppendOutcome.CONFLICT not in outcomes
            if AppendOutcome.UNKNOWN not in outcomes:
                return
            await asyncio.sleep(0.05)


async def hear_own_hint(store: Store, hints: AsyncIterator[bytes | None]) -> list[bytes | None]:
    """Keeps sending a hint until it arrives, and returns what came before it."""
    hint = secrets.token_bytes(8)

    async def keep_sending() -> None:
        while True:
            with suppress(StoreUnavailable):
                await store.notify(hint)
            await asyncio.sleep(0.05)

    sender = asyncio.create_task(keep_sending())
    before: list[bytes | None] = []
    try:
        async with asyncio.timeout(PATIENCE):
            while (heard := await anext(hints)) != hint:
                before.append(heard)
    finally:
        sender.cancel()
    return before


def listening(store: Store, name: str = "any") -> aclosing:
    return aclosing(store.listen(name))
