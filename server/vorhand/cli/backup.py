"""`vorhand backup`"""

import json
import signal
from pathlib import Path

import click

from vorhand.cli.archiving import Contents, plain_file_errors, progress
from vorhand.cli.options import json_option
from vorhand.cli.stores import plain_store_errors, store_options, using
from vorhand.event_loop import run_loop
from vorhand.store import backup_file, transfer
from vorhand.store.interface import FORMAT_VERSION
from vorhand.store.opening import open_store_to_read


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@store_options
@json_option
def backup(file: Path, data: Path, redis_url: str | None, vouched: bool, as_json: bool) -> None:
    """Write everything stored to FILE.

    The server may go on running. An earlier backup at FILE is replaced once the new one is whole.
    """
    if str(file) == "-":
        raise click.UsageError("Name a file: a backup is not written to standard output.")
    # So that a service manager's stop, like Ctrl-C, leaves no partial file behind.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    with plain_store_errors(), plain_file_errors(file):
        contents = run_loop(_write(file, data, redis_url))
        size = file.stat().st_size
    if as_json:
        click.echo(json.dumps({"format": FORMAT_VERSION, **contents.as_json(), "bytes": size}))
    else:
        click.echo(f"Saved {contents} to {file} ({size:,} bytes).")


async def _write(file: Path, data: Path, redis_url: str | None) -> Contents:
    contents = Contents()
    async with using(open_store_to_read(redis_url=redis_url, data=data)) as store:
        with backup_file.writing(file) as add, progress("Saving", unit=" items") as saved:
            async for owned in transfer.everything_in(store):
                add(owned)
                contents.add(owned)
                saved.update()
    return contents
