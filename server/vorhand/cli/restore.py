"""`vorhand restore`"""

import json
import os
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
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
from vorhand.stored_kinds import stored_kinds

LOGINS_ENDED = (
    "Logins, operators' accesses and invitations to sign up were not restored, as they may have "
    "been ended since. People with an account log in again; guests keep their seats."
)
ERASE_AGAIN = (
    "The backup was made at {}. Whatever was erased or deleted after that is back, and so are the "
    "passwords, links and bans of that time. The server's log names each deletion in a line that "
    'begins with "deleted", and each erased person as person:ID. Repeat those on the '
    "operator's page."
)


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@store_options
@option(
    "--merge",
    is_flag=True,
    help="Add what is missing to a store that holds other data, and leave that as it is.",
)
@option(
    "--keep-logins",
    is_flag=True,
    help="Also restore logins, as when moving to another store with a backup made just now.",
)
@json_option
def restore(file: Path, chosen: ChosenStore, merge: bool, keep_logins: bool, as_json: bool) -> None:
    """Put the backup in FILE into an empty store of either kind.

    The whole file is checked first, and nothing is ever overwritten. After an interruption, run
    the same command again.
    """
    contents = Contents()
    with plain_store_errors(), plain_file_errors(file), file.open("rb") as source:
        read = partial(_read, source, keep_logins)
        for owned in read("Checking"):
            contents.add(owned)
        made_at = (time := backup_file.made_at(source)) and time.isoformat()
        found = chosen.run(lambda store: _restore(store, read, merge))
    added, same, other = found[Found.NOTHING], found[Found.THE_SAME], found[Found.OTHER_DATA]
    if as_json:
        outcome = {"restored": added, "already_there": same, "kept_instead": other}
        click.echo(json.dumps(contents.as_json() | outcome | {"made_at": made_at}))
    else:
        click.echo(f"The backup holds {contents}. Restored: {added:,}. Already there: {same:,}.")
        if other:
            click.echo(f"Different in the store, and kept as they are there: {other:,}.")
        if not keep_logins:
            click.echo(LOGINS_ENDED)
        click.echo(ERASE_AGAIN.format(made_at or "an unknown time"))
    if other and not merge:
        raise click.ClickException("Something else wrote to the store during the restore.")


async def _restore(
    store: Store, read: Callable[[str], Iterator[Owned]], merge: bool
) -> Counter[Found]:
    if not merge and (count := await transfer.count_strangers(store, read("Comparing"))):
        raise click.ClickException(
            f"The store holds data that is not in this backup (items: {count:,}), so nothing "
            "was written. Restore into an empty store, or add what is missing with --merge."
        )
    found = await transfer.add_missing(store, read("Restoring"))
    await store.mark(is_restored=True)
    return found


def _read(source: BinaryIO, keep_logins: bool, doing: str) -> Iterator[Owned]:
    """Logins are stripped on the way in, so that no interruption leaves one in the store."""
    size, kinds = os.fstat(source.fileno()).st_size, () if keep_logins else stored_kinds()
    with progress(doing, total=size, unit="B", unit_scale=True) as done:
        for owned in backup_file.read(source):
            holdings = owned.holdings
            for kind in kinds:
                if kind.without_logins and owned.owner.startswith(kind.prefix):
                    holdings = kind.without_logins(holdings)
            yield Owned(owned.owner, holdings)
            done.update(source.tell() - done.n)
