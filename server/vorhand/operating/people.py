"""People as the operator is shown them."""

from collections.abc import Iterable, Mapping

from vorhand.accounts.account import read_accounts
from vorhand.hosting.tables import storage
from vorhand.hosting.tables.personal_data import read_names_typed
from vorhand.store.interface import Store
from vorhand_protocol.operating import Person

TABLES_READ_FOR_NAMES = 5


async def describe(
    store: Store, identities: Iterable[str], known_as: Mapping[str, str] | None = None
) -> tuple[Person, ...]:
    """`known_as` maps identities to the names they were found by. Other names are looked up."""
    wanted, people = list(dict.fromkeys(identities)), []
    accounts = await read_accounts(store, wanted)
    for identity in wanted:
        account = accounts.get(identity)
        names = [(known_as or {}).get(identity), account.name if account else None]
        given = [name for name in names if name] or await _names_at_tables(store, identity)
        people.append(
            Person(identity, tuple(dict.fromkeys(given)), account.user if account else None)
        )
    return tuple(people)


async def _names_at_tables(store: Store, identity: str) -> list[str]:
    tables = await store.read_ranking(storage.typed_by(identity), TABLES_READ_FOR_NAMES)
    return await read_names_typed(store, identity, [owner for owner, _ in tables])
