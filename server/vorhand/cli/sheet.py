"""`vorhand sheet`."""

from typing import Any, BinaryIO, get_args

import click
import msgspec

from vorhand.cli.list_messages import READINGS, explained
from vorhand.cli.options import json_option, option
from vorhand.hosting.text import clean_text
from vorhand.records.list_import import import_list
from vorhand.sheets.ledger import Ledger
from vorhand_protocol.errors import Refused
from vorhand_protocol.files import ListAnswers, Reading
from vorhand_protocol.house_rules import Scoring
from vorhand_protocol.table import Standing

_ROWS_LISTED = 10


def _column_numbers(context: click.Context, _: click.Parameter, text: str | None) -> object:
    try:
        return tuple(map(int, text.split(","))) if text else None
    except ValueError:
        raise click.BadParameter("give column numbers, such as 2,3,4") from None


@click.command()
@click.argument("file", type=click.File("rb"))
@option(
    "--scoring",
    type=click.Choice(get_args(Scoring)),
    help="The way of scoring.  [default: the file's own, or seeger-fabian]",
)
@click.option("--reading", type=click.Choice(get_args(Reading)), help="What the numbers are.")
@click.option(
    "--players", metavar="N,N,N", callback=_column_numbers, help="The players' columns, from 1."
)
@click.option("--worksheet", type=click.IntRange(1), help="Which of a workbook's lists, from 1.")
@click.option("--last-row", type=click.IntRange(1), help="The row in which the games end.")
@click.option(
    "--similar-names",
    type=click.Choice(["same", "different"]),
    help="Whether names that are nearly alike are one player.",
)
@click.option(
    "--ignore-totals", is_flag=True, help="Go by the games where a stated figure differs."
)
@json_option
def sheet(file: BinaryIO, scoring: Scoring | None, as_json: bool, **answers: Any) -> None:
    """Total a score list.

    FILE is CSV, xlsx, xls or ods; - is standard input. It has a row for each deal, with game points
    or running totals under the players' names, or with the declarer's name and the game's value.
    Totals that it states are checked. If it can be read in two ways, both are shown with the option
    that chooses each.
    """
    try:
        imported = import_list(file.read(), scoring, answers=ListAnswers(**answers))
    except Refused as refusal:
        raise click.ClickException(explained(refusal.reason)) from None
    if rows := imported.guessed_dealers:
        listed = ", ".join(map(str, rows[:_ROWS_LISTED])) + ", ..." * (len(rows) > _ROWS_LISTED)
        click.echo(
            f"Note: by rotation the scorer would sit out in row {listed}, so the deal was moved "
            "on. These totals do not depend on the dealer.",
            err=True,
        )
    ledger = Ledger(imported.sheet)
    names, standings = imported.names, ledger.standings()
    scoring, deals = imported.sheet.head.options.scoring, len(imported.sheet.lines)
    if as_json:
        totals = dict.fromkeys(names, 0) | {names[line.player]: line.total for line in standings}
        report = {"totals": totals, "scoring": scoring, "deals": deals, "reading": imported.reading}
        click.echo(msgspec.json.encode(report))
    else:
        click.echo(_as_table(standings, [clean_text(name) for name in names]))
        read_as = f" Read as {READINGS[imported.reading]}." * (imported.reading != "game-points")
        ways = " and ".join(dict.fromkeys(row.scoring for row in ledger.rows)) or scoring
        click.echo(f"Deals: {deals:,}. Scoring: {ways}.{read_as}")


def _as_table(standings: tuple[Standing, ...], names: list[str]) -> str:
    width = max(len("Player"), *map(len, names))
    rows: list[tuple[object, ...]] = [("", "Player", "Won", "Lost", "Game points", "Total")]
    rows += [
        (f"{s.rank}.", names[s.player], s.won, s.lost, s.game_points, s.total) for s in standings
    ]
    return "\n".join(
        f"{rank:>3} {name:<{width}} {won:>5} {lost:>5} {points:>12} {total:>8}"
        for rank, name, won, lost, points, total in rows
    )
