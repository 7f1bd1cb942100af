"""What score sheets keep about one person. Their lines know players only by number."""

from vorhand.hosting.logs.charged_store import free_of_charge
from vorhand.hosting.logs.deletions import log_deletion
from vorhand.hosting.logs.records import AUTHORS, NAMES, drain_ranking, id_of, read_records
from vorhand.hosting.privacy.kinds import Erasure
from vorhand.hosting.sheets import people as sheet_people
from vorhand.hosting.sheets import service
from vorhand.hosting.sheets.people import MAX_SHEETS, role_changes, roles_in
from vorhand.hosting.sheets.roles import WRITER, SheetRole
from vorhand.store.interface import IndexChange, SetField, SetRank, Store
from vorhand.tables.names import distinct_names
from vorhand_protocol.base import Value
from vorhand_protocol.personal import SheetData


class StoredOnSheet(Value, frozen=True):
    """What one sheet holds of one person."""

    owner: str
    people: dict[str, SheetRole]
    names: dict[str, str]
    # The keys of the names that the person typed.
    typed: list[str]
    # The names that they can erase, as the sheet shows them, by key.
    erasable: dict[str, str]
    # The roles of the others who write or read it, or an evening before or after it.
    others: dict[str, SheetRole]


async def index_format_1(store: Store) -> None:
    """Indexes all sheets of format 1 that are left. If there are none, it costs two reads."""
    for ranking in service.OF_FORMAT_1:
        async for owner in drain_ranking(store, ranking):
            await service.index_format_1(store, owner)


async def read_data(store: Store, identity: str) -> tuple[SheetData, ...]:
    return tuple(
        SheetData(id_of(each.owner), tuple(each.names[key] for key in each.typed))
        for each in await read_stored(store, identity)
    )


async def erase(erasure: Erasure) -> None:
    """A sheet that others write or read loses only `own_names`. Any other loses all its names."""
    store, identity = erasure.store, erasure.identity
    await index_format_1(store)
    own = set(map(str.casefold, erasure.own_names))
    while came := await _sheets_with(store, identity):
        for each in await read_stored(store, identity):
            gone = [key for key, name in each.erasable.items() if name.casefold() in own]
            gone = gone if each.others else [*each.names]
            changes = _leaving_changes(identity)
            # Link one of the others to this evening, so that the remaining names are erased
            # when the last of them erases their data.
            if each.others and (heir := min(each.others)) not in each.people:
                changes += role_changes(heir, each.others[heir], came.get(each.owner, 0))
            changes += [SetField(NAMES, key, None) for key in gone]
            changes += [SetField(AUTHORS, key, None) for key in {*gone, *each.typed}]
            with free_of_charge():
                await store.change(each.owner, changes)
            log_deletion(each.owner, f"a person and {len(gone)} names from a sheet, on request")
            await erasure.announce(each.owner)


async def hand_over(store: Store, identity: str, heir: str) -> None:
    """The heir becomes the writer or reader of the person's sheets, and the author of names."""
    await index_format_1(store)
    while came := await _sheets_with(store, identity):
        for each in await read_stored(store, identity):
            changes = _leaving_changes(identity)
            if (role := each.people.get(identity)) and role >= each.people.get(heir, role):
                changes += role_changes(heir, role, came.get(each.owner, 0))
            for key in each.typed:
                changes += service.author_changes(key, heir)
            # Free, since the store does not grow: the same entries move to the heir.
            with free_of_charge():
                await store.change(each.owner, changes)


def _leaving_changes(identity: str) -> list[IndexChange]:
    return [SetRank(service.sheets_named_by(identity), None), *role_changes(identity, None)]


async def _sheets_with(store: Store, identity: str) -> dict[str, int]:
    named = await store.read_ranking(service.sheets_named_by(identity), MAX_SHEETS)
    return dict(named + await store.read_ranking(sheet_people.sheets_of(identity), MAX_SHEETS))


async def read_stored(store: Store, identity: str) -> list[StoredOnSheet]:
    owners = sorted(await _sheets_with(store, identity))
    records, names, authors = [
        await read_records(store, owners, record)
        for record in (sheet_people.PEOPLE, NAMES, AUTHORS)
    ]
    people = {owner: roles_in(record) for owner, record in records.items()}
    others: dict[str, dict[str, SheetRole]] = {}
    for evenings in sheet_people.runs_of_evenings(owners):
        found: dict[str, SheetRole] = {}
        for owner in evenings:
            # Whoever typed a name is a writer, even if the sheet's list of people was full.
            writers = [(each.decode(), SheetRole(0, WRITER)) for each in authors[owner].values()]
            for person, role in (*people[owner].items(), *writers):
                if person != identity:
                    found[person] = max(role, found.get(person, role))
            others[owner] = found
    sheets = []
    for owner in owners:
        # By length first, so that player 10 follows player 9.
        keys = sorted(names[owner], key=lambda key: (len(key), key))
        its_names = {key: names[owner][key].decode() for key in keys}
        typed = [key for key in keys if authors[owner].get(key) == identity.encode()]
        shown = dict(zip(keys, distinct_names([*its_names.values()]), strict=True))
        # A writer could rename anyone. A reader must not be able to blank a name.
        may_write = identity in people[owner] and people[owner][identity].may_write
        erasable = shown if may_write else {key: shown[key] for key in typed}
        sheets.append(
            StoredOnSheet(owner, people[owner], its_names, typed, erasable, others[owner])
        )
    return sheets
