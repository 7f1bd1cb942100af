"""`vorhand replay`."""

import os
import sys
from collections.abc import Callable, Iterator
from typing import TextIO

import click
from tqdm import tqdm

from vorhand.cli.options import json_option
from vorhand.records.errors import BadRecord
from vorhand.records.iss import id_of, is_blank, lines_of
from vorhand.records.replay import replay_record
from vorhand.records.report import as_json_line, as_text_line
from vorhand.skat.game import Game

PROGRESS_AFTER_SECONDS = 2
# Only nicknames and comments go beyond ASCII, and neither affects a game.
record_file = click.argument("file", type=click.File(encoding="utf-8", errors="replace"))


@click.command()
@record_file
@json_option
def replay(file: TextIO, as_json: bool) -> None:
    """Check and score recorded games.

    FILE holds records of the International Skat Server, one a line; - is standard input. Every
    move is played through the rules, which also work out the score. A bad record is reported,
    the rest go on, and the exit status is 1.
    """
    report_each(file, as_json_line if as_json else as_text_line)


def report_each(file: TextIO, report: Callable[[str, int, Game | BadRecord], str]) -> None:
    """Prints what `report` makes of each record's id, line number and game."""
    records = refused = 0
    for number, line in enumerate(_with_progress(file), 1):
        if is_blank(line):
            continue
        found: Game | BadRecord
        try:
            found = replay_record(line).game
        except BadRecord as error:
            found = error
            refused += 1
        records += 1
        click.echo(report(id_of(line), number, found))
    if not records:
        raise click.ClickException("The file holds no records.")
    if refused:
        raise click.ClickException(f"Refused {refused:,} of {records:,} records.")


def _with_progress(file: TextIO) -> Iterator[str]:
    with tqdm(
        total=os.fstat(file.fileno()).st_size or None,
        unit="B",
        unit_scale=True,
        delay=PROGRESS_AFTER_SECONDS,
        mininterval=1,
        leave=False,
        # On a terminal the results themselves show the progress, and would tear the bar.
        disable=sys.stdout.isatty(),
    ) as progress:
        for line in lines_of(file):
            yield line
            progress.update(len(line))
