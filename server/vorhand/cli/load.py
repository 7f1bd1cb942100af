"""`vorhand load`"""

import json
import sys

import click
from msgspec.structs import replace
from tqdm import tqdm

from vorhand.cli.load_run import Load
from vorhand.cli.load_tournament import PATIENT, TournamentLoad
from vorhand.cli.options import NumberRange, json_option, option
from vorhand.event_loop import run_loop
from vorhand_protocol.errors import Refused
from vorhand_protocol.room import MAX_ENTRANTS, MAX_ROUNDS, MAX_SERIES


@click.command()
@click.argument("url")
@option("--tables", type=click.IntRange(1, 20_000), default=10, help="Tables of three, at once.")
@option("--games", type=click.IntRange(1), default=3, help="Games at each table.")
@option(
    "--tournament",
    type=click.IntRange(3, MAX_ENTRANTS),
    metavar="PLAYERS",
    help="Play a tournament instead, and recount its standings from the stored games.",
)
@option("--series", type=click.IntRange(1, MAX_SERIES), default=2, help="Of the tournament.")
@option("--rounds", type=click.IntRange(1, MAX_ROUNDS), default=2, help="In each series.")
@option(
    "--rate",
    type=NumberRange(0, min_open=True),
    metavar="MOVES",
    help="Moves a second over all tables.  [default: as fast as it goes]",
)
@option("--seed", type=int, default=0, help="For the players' choices. The server deals.")
@json_option
def load(
    url: str,
    tables: int,
    games: int,
    tournament: int | None,
    series: int,
    rounds: int,
    rate: float | None,
    seed: int,
    as_json: bool,
) -> None:
    """Play games on the server at URL, then check that it has kept every acknowledged move."""
    # Each player deals once a round.
    total = tournament * series * rounds if tournament else tables * games
    with tqdm(total=total, unit="game", disable=None, leave=False) as progress:
        if tournament:
            settings = replace(PATIENT, series=series, rounds=rounds)
            field = TournamentLoad(url, rate, seed, progress.update)
            work = field.play_tournament(tournament, settings)
        else:
            work = Load(url, rate, seed, progress.update).play_tables(tables, games)
        try:
            report = run_loop(work)
        except (ConnectionError, Refused, ValueError) as error:
            raise click.ClickException(str(error)) from None
    if as_json:
        click.echo(json.dumps(report))
    else:
        click.echo("\n".join(f"{name:<10} {value}" for name, value in report.items()))
    if report["lost"] or report["errors"]:
        sys.exit(1)
