"""`vorhand backup`"""

import json
import signal
from functools import partial
from pathlib import Path

import click

from vorhand.cli.backup_reporting import Contents, plain_file_errors, progress, say
from vorhand.cli.options import json_option, option
from vorhand.cli.stores import ChosenStore, store_options
from vorhand.cli.system_language import print_any_letter
from vorhand.store import backups
from vorhand.store.backup_file import Owned
from vorhand.store.interface import FORMAT_VERSION, Store
from vorhand.store.transfer import Damage


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@store_options
@option(
    "--allow-smaller",
    is_flag=True,
    help="Replace an earlier backup even if most of what it holds is no longer in the store.",
)
@json_option
def backup(file: Path, chosen: ChosenStore, allow_smaller: bool, as_json: bool) -> None:
    """Write everything stored to FILE.

    The server may go on running. An earlier backup at FILE is replaced once the new one is whole.
    From a damaged store, all that can be read is saved, and the exit status is 1.
    """
    print_any_letter()
    if str(file) == "-":
        raise click.UsageError("Name a file: a backup is not written to standard output.")
    # So that a service manager's stop, like Ctrl-C, leaves no partial file behind.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    with plain_file_errors(file):
        contents, damage = chosen.run(partial(_write, file, allow_smaller), to_read=True)
        size = file.stat().st_size
    if as_json:
        facts = {"format": FORMAT_VERSION, **contents.as_json(), "bytes": size}
        click.echo(json.dumps(facts | {"damaged": damage.owners}))
    else:
        click.echo(say("saved", contents=contents, file=file, size=size))
    if damage:
        raise click.ClickException(str(damage))


async def _write(file: Path, may_shrink: bool, store: Store) -> tuple[Contents, Damage]:
    contents = Contents()
    with progress("Saving", unit=" items") as saved:

        def count(owned: Owned) -> None:
            contents.add(owned)
            saved.update()

        return contents, await backups.replace(store, file, count, may_shrink=may_shrink)
