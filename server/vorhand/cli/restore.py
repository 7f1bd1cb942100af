"""`vorhand restore`"""

import json
import os
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import BinaryIO

import click

from vorhand.cli.backup_reporting import Contents, plain_file_errors, progress, say
from vorhand.cli.options import json_option, option
from vorhand.cli.stores import ChosenStore, plain_store_errors, store_options
from vorhand.cli.system_language import print_any_letter
from vorhand.restoring import sources
from vorhand.restoring.later_facts import LaterFacts
from vorhand.restoring.merging import add_missing_people
from vorhand.store import backup_file, transfer
from vorhand.store.backup_file import Owned
from vorhand.store.interface import Store
from vorhand.store.transfer import Existing
from vorhand.stored_kinds import stored_kinds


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
@click.option(
    "--later",
    metavar="URL|DIR|FILE",
    multiple=True,
    help="Another store or backup with later erasures, bans and passwords. May be repeated.",
)
@click.option("--no-search", is_flag=True, help="Take those only from what --later names.")
@json_option
def restore(
    file: Path,
    chosen: ChosenStore,
    merge: bool,
    keep_logins: bool,
    later: tuple[str, ...],
    no_search: bool,
    as_json: bool,
) -> None:
    """Put the backup in FILE into an empty store of either kind.

    The whole file is checked first, and nothing is ever overwritten. Erasures, bans, passwords and
    replaced links are kept from the store that it was made of, and from later backups. After an
    interruption, run the same command again.
    """
    print_any_letter()
    contents = Contents()
    with plain_store_errors(), plain_file_errors(file), file.open("rb") as source:
        for owned in _read(source, "Checking"):
            contents.add(owned)
        time = backup_file.made_at(file)
        facts = LaterFacts(partial(_read, source, "Finding later changes"), stored_kinds())

        def read(doing: str) -> Iterator[Owned]:
            owners = facts.applied_to(_read(source, doing))
            return owners if keep_logins else _without_logins(owners)

        async def work(store: Store) -> Counter[Existing]:
            found = []
            if not no_search:
                where, target = chosen.redis_url, store.location
                found = sources.around(file, data=chosen.data, redis_url=where, target=target)
                if merge:
                    found.append(sources.in_store(store))
            await facts.gather([*found, *map(sources.named, later)], time)
            return await _restore(store, read, merge)

        found = chosen.run(work)
    made_at = time and time.isoformat()
    added, same, other = (
        found[Existing.NOTHING],
        found[Existing.THE_SAME],
        found[Existing.OTHER_DATA],
    )
    for name, why in facts.unreadable.items():
        click.echo(f"Later changes could not be read from {name}: {why}", err=True)
    if as_json:
        outcome = {"restored": added, "already_there": same, "kept_instead": other}
        since = {"made_at": made_at, "later": facts.sources, "erased": len(facts.erased)}
        click.echo(json.dumps(contents.as_json() | outcome | since))
    else:
        click.echo(say("restored", contents=contents, added=added, same=same))
        if other:
            click.echo(say("kept", other=other))
        if not keep_logins:
            click.echo(say("logins_ended"))
        # In local time, since the reader has to work out which lists were played after the backup.
        moment = say("time", at=time.astimezone()) if time else say("unknown_time")
        named = ", ".join(facts.sources)
        if facts.sources:
            click.echo(say("later_facts", moment=moment, sources=named, erased=len(facts.erased)))
        else:
            why = say("no_search" if no_search else "none_found")
            click.echo(say("no_later_facts", why=why, moment=moment))
    if other and not merge:
        raise click.ClickException("Something else wrote to the store during the restore.")


async def _restore(
    store: Store, read: Callable[[str], Iterator[Owned]], merge: bool
) -> Counter[Existing]:
    if not merge and (count := await transfer.count_not_in_backup(store, read("Comparing"))):
        raise click.ClickException(say("not_empty", count=count))
    found = await transfer.add_missing(store, read("Restoring"))
    if found[Existing.OTHER_DATA]:
        await add_missing_people(store, read("Merging"))
    await store.mark(is_restored=True)
    return found


def _read(source: BinaryIO, doing: str) -> Iterator[Owned]:
    size = os.fstat(source.fileno()).st_size
    with progress(doing, total=size, unit="B", unit_scale=True) as done:
        for owned in backup_file.read(source):
            yield owned
            done.update(source.tell() - done.n)


def _without_logins(owners: Iterator[Owned]) -> Iterator[Owned]:
    """Logins are stripped on the way in, so that no interruption leaves one in the store."""
    kinds = stored_kinds()
    for owned in owners:
        holdings = owned.holdings
        for kind in kinds:
            if kind.without_logins and owned.owner.startswith(kind.prefix):
                holdings = kind.without_logins(holdings)
        yield Owned(owned.owner, holdings)
