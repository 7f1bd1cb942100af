"""The options that name a store, and running a command's work on it."""

import contextlib
import functools
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import click
import platformdirs

from vorhand.cli.options import Command, option
from vorhand.event_loop import run_loop
from vorhand.store.interface import Store, StoreUnavailable, StoreUnfit
from vorhand.store.opening import open_store, open_store_to_read, using
from vorhand.store.sqlite import SqliteStore

Result = TypeVar("Result")


@dataclass(frozen=True)
class ChosenStore:
    data: Path
    redis_url: str | None
    vouched: bool

    def open(self) -> Awaitable[Store]:
        return open_store(redis_url=self.redis_url, data=self.data, vouched=self.vouched)

    async def open_to_serve(self) -> Store:
        if isinstance(store := await self.open(), SqliteStore):
            await store.keep_reserve()
        return store

    def open_to_read(self) -> Awaitable[Store]:
        return open_store_to_read(redis_url=self.redis_url, data=self.data)

    def run(self, work: Callable[[Store], Awaitable[Result]], *, to_read: bool = False) -> Result:
        """With `to_read`, it works beside a server that has the SQLite file open."""

        async def opened() -> Result:
            async with using(self.open_to_read() if to_read else self.open()) as store:
                return await work(store)

        with plain_store_errors():
            return run_loop(opened())


def data_option(meaning: str) -> Callable[[Command], Command]:
    return option(
        "--data",
        type=click.Path(file_okay=False, path_type=Path),
        metavar="DIR",
        default=lambda: platformdirs.user_data_path("vorhand", appauthor=False),
        show_default="your data folder",
        help=meaning,
    )


def store_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the options that name a store, and passes them on as one argument, `chosen`."""

    @data_option("The folder of the SQLite file.")
    @option("--redis", "redis_url", metavar="URL", help="Keep the data in Redis instead.")
    @option(
        "--redis-is-durable",
        "vouched",
        is_flag=True,
        help="Vouch that Redis keeps every move, and leave its settings unchecked.",
    )
    @functools.wraps(command)
    def with_store(
        *first: Any, data: Path, redis_url: str | None, vouched: bool, **rest: Any
    ) -> None:
        command(*first, chosen=ChosenStore(data, redis_url, vouched), **rest)

    return with_store


@contextlib.contextmanager
def plain_store_errors() -> Iterator[None]:
    try:
        yield
    except (StoreUnfit, StoreUnavailable) as error:
        raise click.ClickException(str(error)) from None
