"""The options that name a store, and its errors as plain messages."""

import contextlib
from collections.abc import AsyncIterator, Awaitable, Iterator
from pathlib import Path

import click
import platformdirs

from vorhand.cli.options import Command, option
from vorhand.store.interface import Store, StoreUnavailable, StoreUnfit


def store_options(command: Command) -> Command:
    """Adds `data`, `redis_url` and `vouched`, the arguments of `open_store`."""
    for each in (
        option(
            "--redis-is-durable",
            "vouched",
            is_flag=True,
            help="Vouch that Redis keeps every move, and leave its settings unchecked.",
        ),
        option("--redis", "redis_url", metavar="URL", help="Keep the data in Redis instead."),
        option(
            "--data",
            type=click.Path(file_okay=False, path_type=Path),
            metavar="DIR",
            default=lambda: platformdirs.user_data_path("vorhand", appauthor=False),
            show_default="your data folder",
            help="The folder of the SQLite file.",
        ),
    ):
        command = each(command)
    return command


@contextlib.asynccontextmanager
async def using(opening: Awaitable[Store]) -> AsyncIterator[Store]:
    store = await opening
    try:
        yield store
    finally:
        await store.close()


@contextlib.contextmanager
def plain_store_errors() -> Iterator[None]:
    try:
        yield
    except (StoreUnfit, StoreUnavailable) as error:
        raise click.ClickException(str(error)) from None
