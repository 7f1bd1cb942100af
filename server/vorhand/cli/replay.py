"""`vorhand replay`."""

import io
import os
import sys
from collections.abc import Callable, Iterator

import click
from tqdm import tqdm

from vorhand.cli.options import json_option
from vorhand.records.errors import BadRecord
from vorhand.records.iss import id_of, records_among
from vorhand.records.packed import unpacked_lines
from vorhand.records.replay import replay_record
from vorhand.records.report import as_json_line, as_text_line
from vorhand.skat.game import Game
from vorhand_protocol.errors import BadList, Refused

PROGRESS_AFTER_SECONDS = 2
# Real archives shrink to about a fifth, so only a file that was made to explode is refused.
UNPACKED_AT_LEAST, UNPACKED_TIMES = 64 * 2**20, 100
record_file = click.argument("file", type=click.File("rb"))


@click.command()
@record_file
@json_option
def replay(file: io.BufferedReader, as_json: bool) -> None:
    """Check and score recorded games.

    FILE holds records of the International Skat Server, one a line, plain or packed (bzip2, gzip,
    xz, zip); - is standard input. Every move is played through the rules, which also work out the
    score. A bad record is reported, the rest go on, and the exit status is 1.
    """
    report_each(file, as_json_line if as_json else as_text_line)


def report_each(
    file: io.BufferedReader, report: Callable[[str, int, Game | BadRecord], str]
) -> None:
    """Prints what `report` makes of each record's id, line number and game."""
    records = refused = 0
    for number, line in _records_in(file):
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


def _records_in(file: io.BufferedReader) -> Iterator[tuple[int, str]]:
    size = os.fstat(file.fileno()).st_size if file.seekable() else 0
    most = max(UNPACKED_AT_LEAST, UNPACKED_TIMES * size)
    with tqdm(
        total=size or None,
        unit="B",
        unit_scale=True,
        delay=PROGRESS_AFTER_SECONDS,
        mininterval=1,
        leave=False,
        # On a terminal the results themselves show the progress, and would tear the bar.
        disable=sys.stdout.isatty(),
    ) as progress:
        try:
            for number, line in records_among(unpacked_lines(file, most)):
                yield number, line
                progress.update(file.tell() - progress.n if size else len(line))
        except Refused as refusal:
            raise click.ClickException(
                "The packed file is damaged, cut off or locked."
                if refusal.reason == BadList("damaged")
                else f"The file unpacks to more than {most // 2**20:,} MiB. Unpack it first."
            ) from None
