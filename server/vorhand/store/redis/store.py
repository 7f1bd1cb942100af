"""The store's interface as Redis commands."""

import asyncio
import heapq
import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Any, Self

from msgspec import msgpack

from vorhand.store import folding
from vorhand.store.interface import (
    ENTRY_ID_SIZE,
    FORMAT_VERSION,
    TOKEN_SECONDS,
    UNFOLDED,
    Alarm,
    Append,
    AppendOutcome,
    Holdings,
    IndexChange,
    LogSlice,
    Mark,
    StoreDamaged,
    StoreSummary,
    StoreUnavailable,
    StoreUnfit,
    new_origin,
    require_known_format,
    token_digest,
)
from vorhand.store.outages import OutageLog
from vorhand.store.redis import keys, notifications, scripts
from vorhand.store.redis.link import Argument, Misconfigured, command, info_value, is_damage, pairs
from vorhand.store.redis.requirements import Requirements
from vorhand.store.redis.routing import Router
from vorhand.store.redis.scripts import LuaScript
from vorhand.store.redis.url import RedisUrl, read_url
from vorhand.store.urgency import IS_URGENT

_OWNERS_PER_PAGE = 500


class RedisStore:
    def __init__(self, url: RedisUrl, requirements: Requirements, *, vouched: bool) -> None:
        self.alarms: set[Alarm] = set()
        self.location = url.location
        self._router = Router(url, requirements.check, vouched=vouched)
        self._channel = partial(keys.channel, url.database)
        self._outages = OutageLog()
        self._is_cluster = url.kind == "cluster"
        # Redis counts our commits under this name. A count below `_confirmed` means lost writes.
        self._writer = secrets.token_hex(8)
        self._confirmed = dict.fromkeys(keys.SHARDS if self._is_cluster else [0], 0)
        self._confirmed_when_marked = dict(self._confirmed)

    @classmethod
    async def open(
        cls, url: str | RedisUrl, *, vouched: bool = False, to_read: bool = False
    ) -> Self:
        """`vouched`: the operator promises that Redis evicts nothing and survives restarts."""
        target = read_url(url) if isinstance(url, str) else url
        if to_read:
            # Wait for no replica: a backup must be possible while one is down.
            target = replace(target, min_replicas=0)
        store = cls(target, Requirements(target, vouched=vouched, to_read=to_read), vouched=vouched)
        try:
            await store._router.start()
            for master in dict.fromkeys(store._router.masters):
                await asyncio.gather(*(master.plain.submit(0, load) for load in scripts.LOAD_ALL))
            await store._settle_format(to_read=to_read)
        except BaseException as error:
            await store.close()
            if isinstance(error, Misconfigured):
                raise StoreUnfit(str(error)) from None
            raise
        return store

    async def commit(self, appends: Sequence[Append]) -> list[AppendOutcome]:
        if not appends:
            return []
        if not self._is_cluster:
            # One server holds all shards, so shard 0 routes every append to it.
            return await self._commit_in(0, appends)
        by_shard: dict[int, list[Append]] = {}
        shards = [keys.shard_of(append.owner) for append in appends]
        for shard, append in zip(shards, appends, strict=True):
            by_shard.setdefault(shard, []).append(append)
        results = await asyncio.gather(*(self._commit_in(*part) for part in by_shard.items()))
        outcomes = dict(zip(by_shard, map(iter, results), strict=True))
        return [next(outcomes[shard]) for shard in shards]

    async def change(self, owner: str, changes: Sequence[IndexChange]) -> None:
        script = scripts.URGENT_CHANGE if IS_URGENT.get() else scripts.CHANGE
        await self._run(script, owner, *scripts.change_arguments(changes))

    async def read_log(self, owner: str, start: int, count: int) -> LogSlice:
        reply = await self._run(scripts.READ_LOG, owner, start, count)
        return LogSlice(reply[0], self._unfolded(_excerpt(owner, *reply)))

    async def read_entries(self, owner: str, positions: Sequence[int]) -> list[bytes]:
        reply = await self._run(scripts.READ_ENTRIES, owner, msgpack.encode(positions))
        length, folded, parts, loose = reply
        found = [position for position in positions if position < length]
        return self._unfolded(folding.Excerpt(owner, found, folded, dict(parts), loose))

    async def read_last_ids(self, owners: Sequence[str]) -> list[bytes]:
        entries = await asyncio.gather(
            *(self._ask(keys.shard_of(owner), "LINDEX", keys.log(owner), -1) for owner in owners)
        )
        return [(entry or b"")[:ENTRY_ID_SIZE] for entry in entries]

    async def fold(self, owners: Sequence[str], again_at: int) -> None:
        await asyncio.gather(*(self._fold(owner, again_at) for owner in owners))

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

        def read(*shards: int) -> asyncio.Future[Any]:
            names = [keys.ranking(shard, ranking) for shard in shards]
            call = scripts.READ_RANKING.call(shards[0], (highest, count, *names))
            return self._router.masters[shards[0]].plain.submit(shards[0], call)

        if self._is_cluster:
            replies = [it for part in await asyncio.gather(*map(read, keys.SHARDS)) for it in part]
        else:
            replies = await read(*keys.SHARDS)
        ranked = [(_score(s), owner) for reply in replies for owner, s in pairs(reply).items()]
        return [(owner, score) for score, owner in heapq.nlargest(count, ranked)]

    async def notify(self, message: bytes, to: str | None = None) -> None:
        await self._ask(notifications.SHARD, "PUBLISH", self._channel(to), message)

    def listen(self, name: str) -> AsyncIterator[bytes | None]:
        return notifications.listen(self._router, self._channel(), self._channel(name))

    async def owners(self) -> AsyncIterator[str]:
        for shard in keys.SHARDS:
            start = b"-"
            query = ("+", "BYLEX", "LIMIT", 0, _OWNERS_PER_PAGE)
            while page := await self._ask(shard, "ZRANGE", keys.owners(shard), start, *query):
                for owner in page:
                    yield owner.decode()
                start = b"(" + page[-1]

    async def export(self, owner: str) -> Holdings | None:
        reply = await self._run(scripts.EXPORT, owner)
        if reply is None:
            return None
        log, records, scores = reply
        excerpt = _excerpt(owner, *log)
        return Holdings(
            self._unfolded(excerpt),
            {name.decode(): pairs(fields) for name, fields in records},
            {name.decode(): _score(score) for name, score in scores},
            excerpt.folded,
        )

    async def restore(self, owner: str, holdings: Holdings) -> bool:
        fold, loose = folding.as_stored(holdings)
        counts = len(loose), fold.length, len(fold.parts)
        log = [*loose, *fold.parts.values()]
        changes = scripts.change_arguments(holdings.as_changes())
        return bool(await self._run(scripts.RESTORE, owner, *counts, *log, *changes))

    async def delete(self, owner: str, after: bytes) -> bool:
        return bool(await self._run(scripts.DELETE, owner, after))

    async def check(self) -> None:
        await asyncio.gather(*(self._try_commit(shard, ()) for shard in self._confirmed))

    async def summary(self) -> StoreSummary:
        one_shard_of = {master: shard for shard, master in enumerate(self._router.masters)}
        infos = [await self._ask(shard, "INFO", "memory") for shard in one_shard_of.values()]
        at = await self._ask(keys.FORMAT_SHARD, "GET", keys.LAST_BACKUP)
        return StoreSummary(
            sum(int(info_value(each, b"used_memory")) for each in infos), at and int(at)
        )

    async def mark(self, *, is_restored: bool = False) -> list[Mark]:
        origin, confirmed = new_origin(is_restored=is_restored), dict(self._confirmed)

        def mark_of(shard: int) -> asyncio.Future[Any]:
            step = int(confirmed[shard] != self._confirmed_when_marked[shard])
            call = scripts.MARK.call(shard, (keys.mark(shard), origin, step))
            return self._router.masters[shard].writes.submit(shard, call)

        replies = await asyncio.gather(*map(mark_of, confirmed))
        self._confirmed_when_marked = confirmed
        return [Mark(*map(int, reply)) for reply in replies]

    async def note_backup(self, at: int) -> None:
        await self._ask(keys.FORMAT_SHARD, "SET", keys.LAST_BACKUP, at)

    async def leave_token(self, token: str) -> None:
        call = scripts.set_for(keys.token(token_digest(token)), TOKEN_SECONDS)
        await self._router.masters[keys.FORMAT_SHARD].plain.submit(keys.FORMAT_SHARD, call)

    async def take_token(self, token: str) -> bool:
        # No replica need confirm, so that the operator can get in while one is down.
        return bool(await self._ask(keys.FORMAT_SHARD, "UNLINK", keys.token(token_digest(token))))

    async def close(self) -> None:
        written = [shard for shard, commits in self._confirmed.items() if commits]
        with suppress(StoreUnavailable):
            await asyncio.gather(
                *(self._ask(shard, "HDEL", keys.writers(shard), self._writer) for shard in written)
            )
        await self._router.close()

    async def _settle_format(self, *, to_read: bool) -> None:
        """Writes our format's number, so that an earlier release refuses to misread the data."""
        version = await self._read_format()
        if to_read or version == FORMAT_VERSION:
            return
        # Listeners are running servers. The format is read again because a listener may be of this
        # release, and have just raised the number.
        if version and await self._has_listeners() and await self._read_format() == version:
            raise StoreUnfit(
                f"A server of an earlier release is running on this Redis, and cannot read format "
                f"{FORMAT_VERSION}. Stop all of them, and then start this release."
            )
        plain = self._router.masters[keys.FORMAT_SHARD].plain
        await plain.submit(keys.FORMAT_SHARD, scripts.MARK_FORMAT)

    async def _has_listeners(self) -> bool:
        _, count = await self._ask(notifications.SHARD, "PUBSUB", "NUMSUB", self._channel())
        return bool(count)

    async def _read_format(self) -> int:
        """0 in an empty store."""
        version = int(await self._ask(keys.FORMAT_SHARD, "GET", keys.FORMAT) or 0)
        require_known_format(version)
        return version

    async def _commit_in(self, shard: int, appends: Sequence[Append]) -> list[AppendOutcome]:
        try:
            failures = await self._try_commit(shard, appends)
        except StoreUnavailable as error:
            self._outages.report(str(error))
            return [AppendOutcome.UNKNOWN] * len(appends)
        outcomes = [AppendOutcome.STORED] * len(appends)
        for index, failure in failures:
            reason = f"{appends[index].owner}: {failure.decode(errors='replace')}"
            if not failure:
                outcomes[index] = AppendOutcome.CONFLICT
            elif failure == b"FOLDED":
                outcomes[index] = await self._outcome_among_folded(appends[index])
            elif is_damage(reason):
                outcomes[index] = AppendOutcome.DAMAGED
                self.alarms.add(Alarm("damaged", f"Redis holds a damaged key of {reason}"))
            else:
                outcomes[index] = AppendOutcome.UNKNOWN
                self._outages.report(reason)
        return outcomes

    async def _outcome_among_folded(self, append: Append) -> AppendOutcome:
        try:
            found = await self.read_entries(append.owner, [append.position])
        except StoreDamaged:
            return AppendOutcome.DAMAGED
        except StoreUnavailable:
            return AppendOutcome.UNKNOWN
        is_repeat = b"".join(found)[:ENTRY_ID_SIZE] == append.entry[:ENTRY_ID_SIZE]
        return AppendOutcome.STORED if is_repeat else AppendOutcome.CONFLICT

    async def _fold(self, owner: str, again_at: int) -> None:
        reply = await self._run(scripts.READ_LOG, owner, "", folding.FOLDED_AT_ONCE)
        excerpt = _excerpt(owner, *reply)
        fold = folding.fold_of(excerpt.folded, self._unfolded(excerpt))
        rank: tuple[Argument, ...] = f"s{UNFOLDED}", "" if fold.is_cut_short else again_at
        parts: list[Any] = [*chain.from_iterable(fold.parts.items())]
        await self._run(scripts.FOLD, owner, *rank, fold.start, fold.length, fold.stub, *parts)

    def _unfolded(self, excerpt: folding.Excerpt) -> list[bytes]:
        try:
            return excerpt.entries()
        except StoreDamaged as damage:
            self.alarms.add(Alarm("damaged", str(damage)))
            raise

    async def _try_commit(self, shard: int, appends: Sequence[Append]) -> list[tuple[int, bytes]]:
        """The appends that were not stored, as index and error. A conflict's error is empty."""
        master, confirmed = self._router.masters[shard], self._confirmed[shard]
        writer = keys.writers(shard), self._writer, confirmed
        script = scripts.URGENT_COMMIT if IS_URGENT.get() else scripts.COMMIT
        call = script.call(shard, scripts.append_arguments(writer, appends))
        reply: list[Any] = await master.writes.submit(shard, call)
        if not reply:
            loss = (
                f"Redis at {master.endpoint} has lost moves that it had confirmed: it was emptied, "
                "or has gone back to an earlier state."
            )
            if self._confirmed[shard] == confirmed:
                self._confirmed[shard] = 0
                self.alarms.add(Alarm("behind", loss))
            raise StoreUnavailable(loss)
        self._confirmed[shard] = reply[0]
        return reply[1:]

    def _run(self, script: LuaScript, owner: str, *arguments: Argument) -> asyncio.Future[Any]:
        shard = keys.shard_of(owner)
        master = self._router.masters[shard]
        queue = master.confirmed_reads if script in scripts.READS else master.writes
        return queue.submit(shard, script.call(shard, (keys.log(owner), *arguments)))

    def _ask(self, shard: int, *arguments: Argument) -> asyncio.Future[Any]:
        return self._router.masters[shard].plain.submit(shard, command(*arguments))


def _excerpt(
    owner: str, start: int, stop: int, folded: int, parts: list[Any], loose: list[bytes]
) -> folding.Excerpt:
    return folding.Excerpt(owner, range(start, stop), folded, dict(parts), loose)


def _score(reply: bytes) -> int:
    return int(float(reply))
