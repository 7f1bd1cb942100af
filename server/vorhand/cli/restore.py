"""`vorhand restore`"""

import json
import os
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import click

from vorhand.cli.backup_reporting import Contents, plain_file_errors, progress
from vorhand.cli.options import json_option, option
from vorhand.cli.stores import ChosenStore, plain_store_errors, store_options
from vorhand.store import backup_file, transfer
from vorhand.store.backup_file import Owned
from vorhand.store.interface import Store
from vorhand.store.transfer import Found


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@store_options
@option(
    "--merge",
    is_flag=True,
    help="Add what is missing to a store that holds other data, and leave that as it is.",
)
@json_option
def restore(file: Path, chosen: ChosenStore, merge: bool, as_json: bool) -> None:
    """Put the backup in FILE into an empty store of either kind.

    The whole file is checked first, and nothing is ever overwritten. After an interruption, run
    the same command again.
    """
    contents = Contents()
    with plain_store_errors(), plain_file_errors(file), file.open("rb") as source:
        for owned in _read("Checking", source):
            contents.add(owned)
        found = chosen.run(lambda store: _restore(store, source, merge))
    added, same, other = found[Found.NOTHING], found[Found.THE_SAME], found[Found.OTHER_DATA]
    if as_json:
        outcome = {"restored": added, "already_there": same, "kept_instead": other}
        click.echo(json.dumps(contents.as_json() | outcome))
    else:
        click.echo(f"The backup holds {contents}. Restored: {added:,}. Already there: {same:,}.")
        if other:
            click.echo(f"Different in the store, and kept as they are there: {other:,}.")
    if other and not merge:
        raise click.ClickException("Something else wrote to the store during the restore.")


async def _restore(store: Store, source: BinaryIO, merge: bool) -> Counter[Found]:
    if not merge and (count := await transfer.count_strangers(store, _read("Comparing", source))):
        raise click.ClickException(
            f"The store holds data that is not in this backup (items: {count:,}), so nothing "
            "was written. Restore into an empty store, or add what is missing with --merge."
        )
    return await transfer.add_missing(store, _read("Restoring", source))


def _read(doing: str, source: BinaryIO) -> Iterator[Owned]:
    size = os.fstat(source.fileno()).st_size
    with progress(doing, total=size, unit="B", unit_scale=True) as done:
        for owned in backup_file.read(source):
            yield owned
            done.update(source.tell() - done.n)
