"""Blocking someone for good."""

import asyncio

import pytest

from tests.accounts.people import PASSWORD, log_in, sign_up
from tests.moderation.people import (
    hears,
    line_at,
    name_at,
    person,
    refusal,
    seat,
    texts_of,
    until,
)
from vorhand.moderation import blocks


async def blocking_pair(site, first=None):
    """The first has blocked the second."""
    anna, bert = first or await person(site), await person(site)
    table, _ = await seat(anna, bert)
    answer = await anna.ask("block", subject=name_at(table, 1, "East"))
    assert [each["name"] for each in answer["people"]] == ["East"]
    assert bert.identity not in str(answer)
    return anna, bert


async def test_a_blocked_persons_chat_goes_for_players_and_spectators_and_comes_back(two_sites):
    here, there = two_sites
    anna, bert, clara, watcher = [await person(site) for site in (here, there, here, here)]
    table, key = await seat(anna, bert, clara)
    annas_phone, other_watcher = await person(there, secret=anna.secret), await person(here)
    for each in (watcher, other_watcher, annas_phone):
        await each.enter(table, key)
    await bert.ask("say", text="Rude")
    line = await hears(anna, "Rude")
    await hears(annas_phone, "Rude")
    [block] = (await anna.ask("block", subject=line_at(table, line)))["people"]
    await watcher.ask("block", subject=line_at(table, line))
    await until(annas_phone, lambda: texts_of(annas_phone) == [])

    await bert.ask("say", text="Ruder")
    await hears(clara, "Ruder")
    await clara.ask("say", text="Calm")
    for each in (anna, annas_phone, watcher, other_watcher):
        await hears(each, "Calm")
        is_blocking = each is not other_watcher
        assert texts_of(each) == (["Calm"] if is_blocking else ["Rude", "Ruder", "Calm"])
        assert ("Ruder" in str(each.received)) != is_blocking

    assert (await anna.ask("unblock", block=block["block"]))["people"] == []
    for each in (anna, annas_phone):
        await until(each, lambda each=each: texts_of(each) == ["Rude", "Ruder", "Calm"])


async def test_a_block_outlasts_a_restart_a_new_name_and_a_change_of_device(start):
    first = await start()
    _, bert = await blocking_pair(first, await sign_up(first, "anna"))
    await first.stop()
    site = await start()
    anna = await person(site, secret=await log_in(site, "anna"))
    bert = await person(site, secret=bert.secret)
    link = await seat(bert, names=["Someone new"])
    await bert.ask("say", text="Rude")
    await anna.enter(*link)
    assert (texts_of(anna), texts_of(bert)) == ([], ["Rude"])


async def test_a_guest_takes_their_blocks_along_into_an_account(site):
    await sign_up(site, "anna")
    guest, _ = await blocking_pair(site)
    answer = await guest.ask("log_in", user="anna", password=PASSWORD, take_along=True)
    account = await person(site, secret=answer["secret"])
    assert [each["name"] for each in (await account.ask("get_blocks"))["people"]] == ["East"]


@pytest.mark.parametrize("order", [1, -1])
async def test_quick_match_keeps_them_apart_whoever_comes_first(site, order):
    first, second = (await blocking_pair(site))[::order]
    tables = []
    for each in (first, second, await person(site)):
        tables.append((await each.ask("quick_match", name="Guest"))["table"])
        await each.enter(tables[-1])
    assert tables[0] != tables[1]
    assert tables[2] in tables[:2]


async def test_quick_match_keeps_them_apart_when_both_ask_at_once_in_two_processes(two_sites):
    here, there = two_sites
    anna, bert = await blocking_pair(here)
    bert = await person(there, secret=bert.secret)
    hosts = [await person(here), await person(there)]
    table, _ = await seat(*hosts, public=True, seats=4)
    answers = await asyncio.gather(
        *(each.ask("quick_match", name="Guest") for each in (anna, bert))
    )
    assert [answer["table"] for answer in answers].count(table) == 1


async def test_only_another_person_can_be_blocked_and_only_so_many(site, monkeypatch):
    monkeypatch.setattr(blocks, "MAX_BLOCKS", 1)
    anna, _ = await blocking_pair(site)
    table, _ = await seat(anna, await person(site))
    for subject in (name_at(table, 0, "North"), {"type": "whole_table", "table": table}):
        assert await refusal(anna, "block", subject=subject) == "no_such_subject"
    assert await refusal(anna, "block", subject=name_at(table, 1, "East")) == "blocks"
