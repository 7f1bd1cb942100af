"""`vorhand sheet`."""

from typing import BinaryIO, get_args

import click
import msgspec

from vorhand.cli.options import json_option, option
from vorhand.hosting.text import clean_text
from vorhand.records.list_import import import_list
from vorhand.tables.sheets.ledger import Ledger
from vorhand_protocol.errors import BadList, ListProblem, Refused
from vorhand_protocol.house_rules import Scoring
from vorhand_protocol.sheet import MAX_PLAYERS
from vorhand_protocol.table import MAX_NAME, Standing

_PROBLEMS: dict[ListProblem, str] = {
    "not_text": "This is not a CSV file. In a spreadsheet, save the list as CSV.",
    "no_names": "No row names three or more players. The list needs one above its scores.",
    "bad_name": f"is longer than the {MAX_NAME} characters that a name may have.",
    "same_heading": "heads two columns. Make the names differ.",
    "too_many_players": "is one player too many. A table has five seats; with a 'seats' column, "
    f"up to {MAX_PLAYERS} players may take turns.",
    "no_heading": "stands in a column without a heading.",
    "not_a_score": "is not a score for this row. Write whole game points, such as 96 or -44, "
    "or 0 for passed in.",
    "several_scores": "is a second score in its row. Write 'ramsch' in a 'kind' column for a "
    "Ramsch, or label a row of totals 'total'.",
    "totals_or_game": "could be a game or the total. Label the row 'total', or clear its zeros.",
    "unknown_dealer": "is not exactly one of the players at the table.",
    "unknown_kind": "is not a kind of deal. Write 'game', 'ramsch' or 'passed', or nothing.",
    "bad_seats": "is not three to five different players' numbers, such as '1 2 4'.",
    "sits_out": "is scored by someone who sits this deal out. Name the right dealer in a "
    "'dealer' column.",
}
_ROWS_LISTED = 10


@click.command()
@click.argument("file", type=click.File("rb"))
@option(
    "--scoring",
    type=click.Choice(get_args(Scoring)),
    default="seeger-fabian",
    help="The way of scoring.",
)
@json_option
def sheet(file: BinaryIO, scoring: Scoring, as_json: bool) -> None:
    """Total a score list.

    FILE is CSV, as typed or as a spreadsheet saves it; - is standard input. It has a column for
    each player and a row for each deal, with the signed game points in the declarer's cell, or 0
    for passed in. Optional columns: `dealer` (else the first player deals first) and `kind`
    (`ramsch` marks a Ramsch).
    """
    try:
        imported = import_list(file.read(), scoring)
    except Refused as refusal:
        assert isinstance(refusal.reason, BadList)
        raise click.ClickException(_explained(refusal.reason)) from None
    if rows := imported.guessed_dealers:
        listed = ", ".join(map(str, rows[:_ROWS_LISTED])) + ", ..." * (len(rows) > _ROWS_LISTED)
        click.echo(
            f"Note: by rotation the scorer would sit out in row {listed}, so the deal was moved "
            "on. These totals do not depend on the dealer.",
            err=True,
        )
    names, standings = imported.names, Ledger(imported.sheet).standings()
    if as_json:
        totals = dict.fromkeys(names, 0) | {names[line.player]: line.total for line in standings}
        report = {"totals": totals, "scoring": scoring, "deals": len(imported.sheet.lines)}
        click.echo(msgspec.json.encode(report))
    else:
        click.echo(_as_table(standings, [clean_text(name) for name in names]))
        click.echo(f"Deals: {len(imported.sheet.lines):,}. Scoring: {scoring}.")


def _explained(bad: BadList) -> str:
    place = f"Row {bad.row}, column {bad.column}: {bad.cell!r} " if bad.row else ""
    return place + _PROBLEMS[bad.problem]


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
