"""Finds the stores and backups that may know what happened after a backup was made."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from vorhand.store import backup_file
from vorhand.store.backup_file import BadBackup, Owned
from vorhand.store.interface import Store, StoreUnfit
from vorhand.store.opening import open_store_to_read, using
from vorhand.store.redis import RedisStore
from vorhand.store.redis.url import read_url
from vorhand.store.sqlite.folder import DATA_FILE
from vorhand.store.transfer import Damage, everything_in

_NO_TIME = datetime.min.replace(tzinfo=UTC)


class Source(NamedTuple):
    name: str
    read: Callable[[], AsyncIterator[Owned]]
    # If False, it may be another club's, and counts only if it shares a log with the backup.
    is_ours: bool = False
    # Whether a restore must stop if it cannot be read.
    is_required: bool = False


def around(file: Path, *, data: Path, redis_url: str | None, target: str) -> list[Source]:
    """Later backups, oldest first, and then stores. `target` is the location restored into."""
    origin = backup_file.header_of(file).origin
    was_redis = origin.startswith("redis:")
    folders = [data.resolve(), file.resolve().parent.parent]
    folders = list(dict.fromkeys(folders + ([Path(origin)] if origin and not was_redis else [])))
    sources = later_backups(file, *(each / "backups" for each in folders))
    for folder in folders:
        with suppress(OSError):
            if str(folder) != target and (folder / DATA_FILE).is_file():
                sources.append(_in_folder(folder)._replace(is_ours=str(folder) == origin))
    # Only the Redis that the operator has named is asked, whatever the file says.
    if redis_url is not None and (was_redis or not origin):
        database = origin.rpartition("/")[2]
        url = read_url(redis_url).with_database(int(database) if database.isdecimal() else 0)
        if url.location != target and url.kind != "cluster":
            opening = partial(RedisStore.open, url, to_read=True)
            sources.append(Source(url.location, partial(_opened, opening), url.location == origin))
    return sources


def named(where: str) -> Source:
    """A Redis URL, a data folder or a backup."""
    if "://" in where:
        opening = partial(RedisStore.open, where, to_read=True)
        source = Source(read_url(where).location, partial(_opened, opening))
    else:
        source = _in_folder(Path(where)) if Path(where).is_dir() else _in_file(Path(where))
    return source._replace(is_ours=True, is_required=True)


def in_store(store: Store) -> Source:
    return Source(store.location, lambda: everything_in(store, Damage()), True, True)


def later_backups(file: Path, *other_folders: Path) -> list[Source]:
    file = file.resolve()
    times = dict(_backups_in({file.parent, *other_folders}, file.suffix))
    made_at = times.pop(file, _NO_TIME)
    later = sorted((at, each) for each, at in times.items() if at >= made_at)
    return [_in_file(each) for _, each in later]


def _backups_in(folders: set[Path], suffix: str) -> Iterator[tuple[Path, datetime]]:
    for folder in folders:
        with suppress(OSError):
            for each in folder.iterdir():
                if ".backup" in each.suffixes or (each.suffix == suffix):
                    with suppress(OSError, BadBackup, StoreUnfit):
                        if each.is_file():
                            backup_file.header_of(each)
                            yield each, backup_file.made_at(each) or _NO_TIME


def _in_file(file: Path) -> Source:
    async def read() -> AsyncIterator[Owned]:
        for owned in backup_file.owners_in(file):
            yield owned

    return Source(str(file), read)


def _in_folder(folder: Path) -> Source:
    opening = partial(open_store_to_read, redis_url=None, data=folder)
    return Source(str(folder), partial(_opened, opening))


async def _opened(opening: Callable[[], Awaitable[Store]]) -> AsyncIterator[Owned]:
    async with using(opening()) as store:
        async for owned in everything_in(store, Damage()):
            yield owned
