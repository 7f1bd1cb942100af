"""`vorhand player`"""

import re
from collections.abc import Awaitable, Callable

import click
import msgspec

from vorhand.cli.json_log import log_as_json
from vorhand.cli.options import json_option
from vorhand.cli.stores import ChosenStore, store_options
from vorhand.hosting.groups.personal_data import catch_up_with
from vorhand.hosting.logs.peer_messages import PeerMessage
from vorhand.hosting.logs.peers import new_process_id, send_to_peers
from vorhand.hosting.logs.service import Logs
from vorhand.hosting.privacy.erasure import erase_everywhere, read_own_names
from vorhand.hosting.privacy.export import export_all
from vorhand.hosting.privacy.kinds import Erasure
from vorhand.hosting.tables import personal_data, storage
from vorhand.hosting.text import clean_text
from vorhand.store.interface import Store
from vorhand.store.urgency import even_if_full
from vorhand.stored_kinds import stored_kinds

_TABLE_IN_LINK = re.compile(r"(?:^|/)([0-9a-f]{20})(?![\w-])")
# Looks up the identity of the person whom the operator has named.
Finder = Callable[[Store], Awaitable[str]]


@click.group()
def player() -> None:
    """Export or erase the data of someone who has lost their browser.

    LINK is any link to a table at which they were, or its id, and NAME their name there.
    """


def _person_and_store(command: Callable[..., None]) -> Callable[..., None]:
    which = click.option("--which", type=click.IntRange(1), help="Among people of the same name.")
    return click.argument("link")(click.argument("name")(which(store_options(command))))


@player.command()
@_person_and_store
def export(link: str, name: str, which: int | None, chosen: ChosenStore) -> None:
    """Print the person's data at all their tables, as JSON."""
    export_person(chosen, lambda store: _identity_of(store, link, name, which))


@player.command()
@_person_and_store
@click.option("--yes", is_flag=True, help="Do not ask first.")
@json_option
def erase(
    link: str, name: str, which: int | None, chosen: ChosenStore, yes: bool, as_json: bool
) -> None:
    """Remove the person's names and chat lines from all their tables, and any account, for good.

    On SQLite the server has to be stopped meanwhile.
    """
    if not yes:
        click.confirm(f"Erase {name} from all their tables, for good?", abort=True, err=True)
    erase_person(chosen, lambda store: _identity_of(store, link, name, which), as_json=as_json)


def export_person(chosen: ChosenStore, find: Finder) -> None:
    async def read(store: Store) -> dict[str, object]:
        return await export_all(stored_kinds(), store, await find(store))

    click.echo(msgspec.json.encode(chosen.run(read, to_read=True)))


def erase_person(chosen: ChosenStore, find: Finder, *, as_json: bool) -> None:
    log_as_json()
    count = chosen.run(lambda store: _erase(store, find))
    click.echo(msgspec.json.encode({"tables": count}) if as_json else f"Tables cleared: {count:,}.")


async def _erase(store: Store, find: Finder) -> int:
    """Gives the number of tables that were cleared."""
    kinds, identity, tables = stored_kinds(), await find(store), []

    async def announce(owner: str) -> None:
        if (table_id := storage.table_id_of(owner)) != owner:
            tables.append(table_id)
            message = PeerMessage(erased=[table_id], leaving=True)
        else:
            message = PeerMessage(changed={owner}, leaving=True)
        await send_to_peers(store, new_process_id(), message)

    own_names = await read_own_names(kinds, store, identity)
    erasure = Erasure(store, identity, announce, own_names, by_operator=True)
    with even_if_full():
        await catch_up_with(Logs(store), identity)
        await erase_everywhere(kinds, erasure)
    return len(tables)


async def _identity_of(store: Store, link: str, name: str, which: int | None) -> str:
    if (table := _TABLE_IN_LINK.search(link.strip())) is None:
        raise click.BadParameter("it is neither a table's link nor its id", param_hint="LINK")
    people = await personal_data.people_called(store, table[1], clean_text(name))
    if not people:
        raise click.ClickException(
            f"This store has no table {table[1]} with someone called exactly {name!r}."
        )
    if (which is None and len(people) > 1) or (which or 1) > len(people):
        choices = ", ".join(f"--which {n} ({place})" for n, place in enumerate(people.values(), 1))
        raise click.ClickException(f"Say which {name} is meant: {choices}.")
    return list(people)[(which or 1) - 1]
