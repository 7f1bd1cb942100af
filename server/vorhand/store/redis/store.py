"""The store's interface as Redis commands."""

import asyncio
import heapq
from collections.abc import AsyncIterator, Sequence
from typing import Any, Self

from vorhand.store.interface import (
    FORMAT_VERSION,
    Append,
    Holdings,
    IndexChange,
    LogSlice,
    Outcome,
    StoreUnavailable,
    StoreUnfit,
    require_known_format,
)
from vorhand.store.outages import OutageLog
from vorhand.store.redis import keys, scripts
from vorhand.store.redis.fitness import require_fit
from vorhand.store.redis.hints import Hints
from vorhand.store.redis.link import Argument, LoginRefused, command, pairs
from vorhand.store.redis.routing import Router
from vorhand.store.redis.scripts import Script
from vorhand.store.redis.url import RedisUrl, read_url

_OWNERS_PER_PAGE = 500


class RedisStore:
    def __init__(self, url: RedisUrl) -> None:
        self._router = Router(url)
        self._hints = Hints(self._router, url.database)
        self._outages = OutageLog()
        self._is_cluster = url.kind == "cluster"

    @classmethod
    async def open(cls, url: str, *, vouched: bool = False, to_read: bool = False) -> Self:
        """`vouched`: the operator promises that Redis evicts nothing and survives restarts."""
        target = read_url(url)
        store = cls(target)
        try:
            await store._router.start()
            for master in dict.fromkeys(store._router.masters):
                await require_fit(master.endpoint, target, vouched=vouched or to_read)
            await store._settle_format(to_read=to_read)
        except BaseException as error:
            await store.close()
            if isinstance(error, LoginRefused):
                raise StoreUnfit(str(error)) from None
            raise
        return store

    async def commit(self, appends: Sequence[Append]) -> list[Outcome]:
        if not appends:
            return []
        if not self._is_cluster:
            # One server holds all shards, so any of them leads there.
            return await self._commit_in(0, appends)
        by_shard: dict[int, list[Append]] = {}
        shards = [keys.shard_of(append.owner) for append in appends]
        for shard, append in zip(shards, appends, strict=True):
            by_shard.setdefault(shard, []).append(append)
        results = await asyncio.gather(*(self._commit_in(*part) for part in by_shard.items()))
        outcomes = dict(zip(by_shard, map(iter, results), strict=True))
        return [next(outcomes[shard]) for shard in shards]

    async def change(self, owner: str, changes: Sequence[IndexChange]) -> None:
        await self._write(scripts.CHANGE, owner, *scripts.change_arguments(changes))

    async def read_log(self, owner: str, start: int, count: int) -> LogSlice:
        return LogSlice(*await self._read_confirmed(scripts.READ_LOG, owner, start, count))

    async def read_records(self, owners: Sequence[str], record: str) -> list[dict[str, bytes]]:
        replies = await asyncio.gather(
            *(self._ask(keys.shard_of(o), "HGETALL", keys.record(o, record)) for o in owners)
        )
        return [pairs(reply) for reply in replies]

    async def read_fields(
        self, owner: str, record: str, fields: Sequence[str]
    ) -> list[bytes | None]:
        if not fields:
            return []
        key = keys.record(owner, record)
        return list(await self._ask(keys.shard_of(owner), "HMGET", key, *fields))

    async def read_ranking(
        self, ranking: str, count: int, *, up_to: int | None = None
    ) -> list[tuple[str, int]]:
        highest: Argument = "+inf" if up_to is None else up_to
        query = (highest, "-inf", "BYSCORE", "REV", "LIMIT", 0, count, "WITHSCORES")
        replies = await asyncio.gather(
            *(
                self._ask(shard, "ZRANGE", keys.ranking(shard, ranking), *query)
                for shard in keys.SHARDS
            )
        )
        ranked = [(_score(s), owner) for reply in replies for owner, s in pairs(reply).items()]
        return [(owner, score) for score, owner in heapq.nlargest(count, ranked)]

    async def notify(self, message: bytes) -> None:
        await self._hints.notify(message)

    def listen(self) -> AsyncIterator[bytes | None]:
        return self._hints.listen()

    async def owners(self) -> AsyncIterator[str]:
        for shard in keys.SHARDS:
            start = b"-"
            query = ("+", "BYLEX", "LIMIT", 0, _OWNERS_PER_PAGE)
            while page := await self._ask(shard, "ZRANGE", keys.owners(shard), start, *query):
                for owner in page:
                    yield owner.decode()
                start = b"(" + page[-1]

    async def export(self, owner: str) -> Holdings | None:
        reply = await self._read_confirmed(scripts.EXPORT, owner)
        if reply is None:
            return None
        entries, records, scores = reply
        return Holdings(
            entries,
            {name.decode(): pairs(fields) for name, fields in records},
            {name.decode(): _score(score) for name, score in scores},
        )

    async def restore(self, owner: str, holdings: Holdings) -> bool:
        entries, changes = holdings.entries, scripts.change_arguments(holdings.as_changes())
        return bool(await self._write(scripts.RESTORE, owner, len(entries), *entries, *changes))

    async def delete(self, owner: str, after: bytes) -> bool:
        return bool(await self._write(scripts.DELETE, owner, after))

    async def close(self) -> None:
        await self._router.close()

    async def _settle_format(self, *, to_read: bool) -> None:
        """Marks the data as ours, so that an earlier release, which would misread it, refuses."""
        version = await self._read_format()
        if to_read or version == FORMAT_VERSION:
            return
        # Read again, since a listener may be of this release and have just set the mark.
        if version and await self._hints.has_listeners() and await self._read_format() == version:
            raise StoreUnfit(
                f"A server of an earlier release is running on this Redis, and cannot read format "
                f"{FORMAT_VERSION}. Stop all of them, and then start this release."
            )
        plain = self._router.masters[keys.FORMAT_SHARD].plain
        await plain.submit(keys.FORMAT_SHARD, scripts.MARK_FORMAT)

    async def _read_format(self) -> int:
        """0 in an empty store."""
        version = int(await self._ask(keys.FORMAT_SHARD, "GET", keys.FORMAT) or 0)
        require_known_format(version)
        return version

    async def _commit_in(self, shard: int, appends: Sequence[Append]) -> list[Outcome]:
        call = scripts.COMMIT.call(shard, scripts.append_arguments(appends))
        try:
            failures = await self._router.masters[shard].writes.submit(shard, call)
        except StoreUnavailable as error:
            self._outages.report(str(error))
            return [Outcome.UNKNOWN] * len(appends)
        outcomes = [Outcome.STORED] * len(appends)
        for index, damage in failures:
            outcomes[index] = Outcome.UNKNOWN if damage else Outcome.CONFLICT
            if damage:
                self._outages.report(f"{appends[index].owner}: {damage.decode(errors='replace')}")
        return outcomes

    def _write(self, script: Script, owner: str, *arguments: Argument) -> asyncio.Future[Any]:
        shard = keys.shard_of(owner)
        call = script.call(shard, (keys.log(owner), *arguments))
        return self._router.masters[shard].writes.submit(shard, call)

    def _read_confirmed(
        self, script: Script, owner: str, *arguments: Argument
    ) -> asyncio.Future[Any]:
        shard = keys.shard_of(owner)
        call = script.call(shard, (keys.log(owner), *arguments))
        return self._router.masters[shard].confirmed_reads.submit(shard, call)

    def _ask(self, shard: int, *arguments: Argument) -> asyncio.Future[Any]:
        return self._router.masters[shard].plain.submit(shard, command(*arguments))


def _score(reply: bytes) -> int:
    return int(float(reply))
