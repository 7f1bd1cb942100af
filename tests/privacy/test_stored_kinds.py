"""Holds every stored kind to its declaration, and the docs to the registry."""

import json
import re
import textwrap
from pathlib import Path
from unittest.mock import AsyncMock

import msgspec
import pytest

import vorhand
from tests.accounts.evenings import asked
from tests.accounts.people import PASSWORD, problem_of
from tests.moderation.people import ACCESS
from tests.operating.operators import guest, operator_at
from tests.privacy.examples import EXAMPLES, TEXT
from tests.support.commands import report_of
from tests.support.retention import sweep
from tests.support.sockets import eventually_stored
from tests.support.writes import require_registered
from vorhand.accounts.account import Account, account_cell
from vorhand.accounts.cells import Cell
from vorhand.hosting.privacy.erasure import erase_everywhere
from vorhand.hosting.privacy.export import export_all
from vorhand.hosting.privacy.kinds import Erasure, HandOver, NotNeeded, PagedExport, StoredKind
from vorhand.hosting.privacy.retention import Retention, expire_all
from vorhand.store.interface import StoreDamaged
from vorhand.store.transfer import everything_in
from vorhand.stored_kinds import stored_kinds
from vorhand_protocol.to_client import MyData

PAGE = Path(__file__).parents[2] / "docs/developing/stored-kinds.md"
KINDS = stored_kinds()
JOBS = ("export", "erase", "expire", "hand_over")
NO_JOBS = dict.fromkeys(JOBS, NotNeeded("A test."))
each_kind = pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.prefix)


@pytest.fixture
def start(start_site, monkeypatch):
    monkeypatch.setattr("vorhand.hosting.tables.expiry.WAIT_FOR_PEERS", 0.01)
    return lambda: start_site(ACCESS, tick=0.02, retention=Retention(days=None))


async def stored_under(site, prefix):
    found = [each async for each in everything_in(site.store) if each.owner.startswith(prefix)]
    return repr(found) if found else ""


async def with_example(start, prefix):
    site = await start()
    person, operator = await guest(site), await operator_at(site)
    await EXAMPLES[prefix](site, person, operator)
    await eventually_stored(lambda: stored_under(site, prefix))
    return site, person, operator


@pytest.mark.parametrize("left_out", JOBS)
def test_a_kind_must_declare_each_job(left_out):
    declared = {job: none for job, none in NO_JOBS.items() if job != left_out}
    with pytest.raises(TypeError, match=left_out):
        StoredKind(prefix="note:", **declared)


@each_kind
def test_a_kind_says_why_it_does_without(kind):
    for each in (getattr(kind, job) for job in JOBS):
        assert each.why if isinstance(each, NotNeeded) else each is not None


def test_every_declared_kind_is_registered_once():
    sources = [file.read_text() for file in Path(vorhand.__file__).parent.rglob("*.py")]
    assert sum(source.count(" StoredKind(") for source in sources) == len(KINDS)
    for kind in KINDS:
        assert [each for each in KINDS if kind.prefix.startswith(each.prefix)] == [kind]


async def test_a_write_of_an_unregistered_kind_is_caught(site, written_owners):
    await Cell(site.hub.store, "unheard-of:1", str).update(lambda _: TEXT)
    with pytest.raises(AssertionError, match="unheard-of:1"):
        require_registered(written_owners)
    written_owners.remove("unheard-of:1")


def test_the_exports_are_the_fields_of_my_data():
    exports = {kind.export for kind in KINDS if not isinstance(kind.export, NotNeeded)}
    assert sorted(each.field for each in exports) == sorted(
        {*MyData.__struct_fields__} - {"id", "next"}
    )
    # A page has one cursor.
    assert sum(isinstance(each, PagedExport) for each in exports) == 1


def test_every_kind_has_an_example():
    assert EXAMPLES.keys() == {kind.prefix for kind in KINDS}


def test_the_docs_list_each_kind_as_it_is_declared():
    rows = re.findall(
        r"^\| `([^`]+)` \|.*\| (.+) \| (.+) \| (.+) \| (.+) \|$", PAGE.read_text(), re.M
    )
    listed = [(prefix, export, *(job != "No" for job in jobs)) for prefix, export, *jobs in rows]
    assert listed == [
        (
            kind.prefix,
            "No" if isinstance(kind.export, NotNeeded) else f"`{kind.export.field}`",
            *(not isinstance(getattr(kind, job), NotNeeded) for job in JOBS[1:]),
        )
        for kind in KINDS
    ]


@each_kind
async def test_what_a_person_typed_is_exported_and_erased(start, kind):
    site, person, operator = await with_example(start, kind.prefix)
    data = await asked(person, "get_my_data")
    by_operator = await asked(operator, "export_person", person=person.identity)
    assert by_operator | {"id": data["id"]} == data
    # Someone else's list of blocks is theirs, and holds only a copy of a name at a table.
    if TEXT in await stored_under(site, kind.prefix) and kind.prefix != "blocks:":
        assert TEXT in repr(data[kind.export.field])

    if problem_of(await person.ask("erase_me")) == "has_account":
        await asked(person, "delete_account", password=PASSWORD)
    assert TEXT not in await stored_under(site, "")


@pytest.mark.parametrize(
    "kind", [k for k in KINDS if not isinstance(k.expire, NotNeeded)], ids=lambda k: k.prefix
)
async def test_what_expires_is_gone_after_a_long_time(start, kind):
    site, person, _ = await with_example(start, kind.prefix)
    await site.aclose()
    site = await start()
    await sweep(site, 10_000, days_for_lists=365)
    left = await stored_under(site, kind.prefix)
    is_one_owner_for_all = not kind.prefix.endswith(":")
    assert TEXT not in left and person.identity not in left if is_one_owner_for_all else not left


@pytest.mark.parametrize(
    "kind", [k for k in KINDS if not isinstance(k.hand_over, NotNeeded)], ids=lambda k: k.prefix
)
async def test_what_is_handed_over_reaches_the_account(start, kind):
    site, person, _ = await with_example(start, kind.prefix)
    heir = await guest(site)
    await asked(heir, "sign_up", user="heir", password=PASSWORD, name="Heir")
    await asked(person, "log_in", user="heir", password=PASSWORD)
    assert heir.identity not in await stored_under(site, kind.prefix)
    await asked(person, "log_in", user="heir", password=PASSWORD, take_along=True)
    assert heir.identity in await stored_under(site, kind.prefix)


@pytest.mark.parametrize("kind", [k for k in KINDS if k.read_own_names], ids=lambda k: k.prefix)
async def test_the_operator_renames_a_person_in_each_kind_that_names_them(start, kind):
    site, person, operator = await with_example(start, kind.prefix)
    assert await kind.read_own_names(site.store, person.identity) == {TEXT}
    await asked(operator, "rename", person=person.identity, name="Plain")
    assert await kind.read_own_names(site.store, person.identity) == {"Plain"}


@pytest.mark.parametrize("way", ["page", "command"])
async def test_the_operator_exports_and_erases_all_kinds_at_once(start, shared_redis, way):
    site = await start()
    person, operator = await guest(site), await operator_at(site)
    for example in dict.fromkeys(EXAMPLES.values()):
        await example(site, person, operator)
    await eventually_stored(lambda: stored_under(site, "ratings:all"))
    if way == "page":
        await asked(operator, "erase_person", person=person.identity)
    else:
        where = TEXT, "--redis", shared_redis.url
        exported = await report_of("account", "export", *where)
        data = json.loads(msgspec.json.encode(await asked(person, "get_my_data")))
        assert exported == {field: data[field] for field in data.keys() - {"type", "id", "next"}}
        await report_of("account", "erase", *where, "--yes", "--json")
    assert TEXT not in await stored_under(site, "")


async def test_a_guest_whose_sign_up_was_cut_short_erases_that_too_and_stays_a_guest(site):
    person = await guest(site)
    await account_cell(site.store, person.identity).update(lambda _: Account("pending", TEXT, TEXT))
    await asked(person, "erase_me")
    assert not await stored_under(site, "account:")
    await guest(site, person.secret)


async def test_a_kind_that_fails_to_expire_does_not_hold_up_the_others(site, caplog):
    expiries = AsyncMock(side_effect=StoreDamaged), AsyncMock(side_effect=KeyError), AsyncMock()
    kinds = [StoredKind(prefix="note:", **NO_JOBS | {"expire": each}) for each in expiries]
    await expire_all(kinds, Retention().sweep_at(site.hub.logs, 0))
    expiries[-1].assert_awaited_once()
    assert "retention has failed for note:" in caplog.text


async def test_the_kind_in_the_recipe_works(site, written_owners):
    notes, store = {}, site.hub.store
    exec(textwrap.dedent(re.search(r"```python\n(.*?) +```", PAGE.read_text(), re.S)[1]), notes)
    kinds = [notes["NOTE_KIND"]]
    for identity in ("anna", "berta"):
        await notes["cell"](store, identity).update(lambda _: TEXT)
        written_owners.discard(f"note:{identity}")
    await erase_everywhere(kinds, Erasure(store, "anna", AsyncMock()))
    await sweep(site, 89, kinds)
    assert await export_all(kinds, store, "anna") == {"note": None}
    assert await export_all(kinds, store, "berta") == {"note": TEXT}
    await kinds[0].hand_over(HandOver(store, "berta", "anna", AsyncMock()))
    written_owners.discard("note:anna")
    assert await export_all(kinds, store, "anna") == {"note": TEXT}
    await sweep(site, 91, kinds)
    assert not await stored_under(site, "note:")
