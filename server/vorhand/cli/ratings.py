"""`vorhand ratings`"""

import click
import msgspec

from vorhand.accounts.ratings import rebuild as rebuild_ratings
from vorhand.cli.options import json_option
from vorhand.cli.stores import ChosenStore, store_options


@click.group()
def ratings() -> None:
    """Look after the ratings."""


@ratings.command()
@store_options
@json_option
def rebuild(chosen: ChosenStore, as_json: bool) -> None:
    """Work out every rating anew from the tournaments' logs.

    On SQLite the server has to be stopped meanwhile.
    """
    series, players = chosen.run(rebuild_ratings)
    as_text = f"Rated {players:,} players over {series:,} series."
    click.echo(msgspec.json.encode({"series": series, "players": players}) if as_json else as_text)
