"""Whichever page of the file is damaged, it costs only the owners that had rows on it."""

import random
import shutil

import pytest

from tests.store.damaging import leaf_pages, spoil
from tests.store.logs import new_entry
from vorhand.store.interface import (
    ENTRY_ID_SIZE,
    Append,
    AppendOutcome,
    Holdings,
    SetField,
    SetRank,
)
from vorhand.store.opening import using
from vorhand.store.sqlite import SqliteStore
from vorhand.store.sqlite.folder import DATA_FILE
from vorhand.store.transfer import Damage, everything_in


@pytest.fixture
async def held(tmp_path):
    chance, held = random.Random(1), {}
    async with using(SqliteStore.open(tmp_path / "sound")) as store:
        for number in range(60):
            entries = [new_entry(bytes(150)) for _ in range(chance.randint(1, 30))]
            owner = f"table:{chance.randbytes(10).hex()}"
            scores = {f"ranking of someone {n}": number for n in range(5)} | {"due": number}
            # Some have only a log, by which alone they can be found.
            rest = ({"names": {"0": bytes(400)}}, scores) if number % 3 else ({}, {})
            held[owner] = Holdings(entries, *rest)
            await store.restore(owner, held[owner])
    return dict(sorted(held.items()))


def each_page_spoiled(tmp_path, held, names):
    """A folder, and the owners whose rows were on its damaged page or right beside it."""
    pages, owners = leaf_pages(tmp_path / "sound" / DATA_FILE), list(held)
    for number in (number for name in names for number in pages[name][::2]):
        folder = shutil.copytree(tmp_path / "sound", tmp_path / f"page-{number}")
        page = spoil(folder / DATA_FILE, number)
        on_it = [index for index, owner in enumerate(owners) if owner.encode() in page]
        # An owner without rows cannot tell that from having lost them.
        yield folder, set(owners[max(on_it[0] - 6, 0) : on_it[-1] + 7])


def next_appends(held):
    return [
        Append(
            owner,
            len(its.entries),
            its.entries[-1][:ENTRY_ID_SIZE],
            new_entry(),
            [SetRank("due", 99), *(SetField(name, "0", b"n" * 400) for name in its.records)],
        )
        for owner, its in held.items()
    ]


async def saved_from(folder):
    damage = Damage()
    async with using(SqliteStore.open(folder, snapshot=True)) as store:
        return {o.owner: o.holdings async for o in everything_in(store, damage)}, damage


@pytest.mark.parametrize("table", ["entries", "fields"])
async def test_the_others_are_saved_and_play_on(tmp_path, held, table):
    for folder, near in each_page_spoiled(tmp_path, held, [table]):
        saved, damage = await saved_from(folder)
        incomplete = {owner for owner in held if saved.get(owner) != held[owner]}
        assert damage and incomplete <= near
        assert damage.may_hide_others or incomplete <= set(damage.owners)
        assert all(saved[owner].entries == held[owner].entries for owner in saved)
        assert table == "entries" or saved.keys() == held.keys()
        async with using(SqliteStore.open(folder)) as store:
            outcomes = dict(zip(held, await store.commit(next_appends(held)), strict=True))
            failed = {owner for owner in held if outcomes[owner] is not AppendOutcome.STORED}
            assert {outcomes[owner] for owner in failed} <= {AppendOutcome.DAMAGED}
            assert failed <= near
            assert bool(store.alarms) == bool(failed)
            await store.check()


async def test_the_scores_that_all_tables_share_are_rebuilt(tmp_path, held):
    for folder, _ in each_page_spoiled(tmp_path, held, ["scores", "scores_in_order"]):
        assert (await saved_from(folder))[0] == held
        async with using(SqliteStore.open(folder)) as store:
            for ranking in held[max(held, key=lambda o: len(held[o].scores))].scores:
                assert len(await store.read_ranking(ranking, 100)) == 40
            assert {o.owner: o.holdings async for o in everything_in(store)} == held
            assert set(await store.commit(next_appends(held))) == {AppendOutcome.STORED}
            assert [alarm.kind for alarm in store.alarms] == ["damaged"]
