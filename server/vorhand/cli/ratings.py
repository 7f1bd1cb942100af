"""`vorhand ratings`"""

from pathlib import Path

import click
import msgspec

from vorhand.accounts.ratings import rebuild as rebuild_ratings
from vorhand.cli.options import json_option
from vorhand.cli.stores import plain_store_errors, store_options, using
from vorhand.event_loop import run_loop
from vorhand.store.opening import open_store


@click.group()
def ratings() -> None:
    """Look after the ratings."""


@ratings.command()
@store_options
@json_option
def rebuild(data: Path, redis_url: str | None, vouched: bool, as_json: bool) -> None:
    """Work out every rating anew from the tournaments' logs.

    On SQLite the server has to be stopped meanwhile.
    """

    async def work() -> tuple[int, int]:
        async with using(open_store(redis_url=redis_url, data=data, vouched=vouched)) as store:
            return await rebuild_ratings(store)

    with plain_store_errors():
        series, players = run_loop(work())
    as_text = f"Rated {players:,} players over {series:,} series."
    click.echo(msgspec.json.encode({"series": series, "players": players}) if as_json else as_text)
