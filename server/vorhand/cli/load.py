"""`vorhand load`"""

import json
import sys

import click
from tqdm import tqdm

from vorhand.cli.load_run import Load
from vorhand.cli.options import json_option, option
from vorhand.event_loop import run_loop


@click.command()
@click.argument("url")
@option("--tables", type=click.IntRange(1, 20_000), default=10, help="Tables of three, at once.")
@option("--games", type=click.IntRange(1), default=3, help="Games at each table.")
@option(
    "--rate",
    type=click.FloatRange(0, min_open=True),
    metavar="MOVES",
    help="Moves a second over all tables.  [default: as fast as it goes]",
)
@option("--seed", type=int, default=0, help="For the players' choices. The server deals.")
@json_option
def load(url: str, tables: int, games: int, rate: float | None, seed: int, as_json: bool) -> None:
    """Play games on the server at URL, then check that it has kept every acknowledged move."""
    with tqdm(total=tables * games, unit="game", disable=None, leave=False) as progress:
        try:
            report = run_loop(Load(url, games, rate, seed, progress.update).run(tables))
        except (ConnectionError, ValueError) as error:
            raise click.ClickException(str(error)) from None
    if as_json:
        click.echo(json.dumps(report))
    else:
        click.echo("\n".join(f"{name:<10} {value}" for name, value in report.items()))
    if report["lost"] or report["errors"]:
        sys.exit(1)
