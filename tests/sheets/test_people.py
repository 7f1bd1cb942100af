"""Sheets follow those who write and read them, and erasing spares what others still use."""

import random

import pytest

from tests.accounts.evenings import asked
from tests.accounts.people import PASSWORD, log_in, problem_of, sign_up
from tests.hosting.test_personal_data import stored_text
from tests.sheets.test_hosted import edit, follower, line, names_in, opened
from vorhand.hosting.logs import own_keys
from vorhand.hosting.sheets import people as sheet_people
from vorhand.web.limits import Limits, Rate
from vorhand.web.settings import WebSettings


async def listed(socket, **fields):
    answer = await asked(socket, "get_my_sheets", **fields)
    return {each["sheet"]: each["may_write"] for each in answer["sheets"]}


async def test_a_sheet_follows_an_account_to_another_device_with_links_to_share(site):
    anna = await sign_up(site, "anna")
    writer, link, watch = await opened(site, anna.secret)
    await edit(writer, 0, line())
    laptop = await site.bare(await log_in(site, "anna"))
    [listing] = (await laptop.ask("get_my_sheets"))["sheets"]
    assert (listing["names"], listing["lines"]) == (["North", "East", "South"], 1)
    assert (await laptop.ask("follow_sheet", sheet=listing["sheet"]))["may_write"]
    assert await edit(laptop, 1, line()) == "done"

    new, again = [await laptop.ask("get_keys", of="sheet") for _ in range(2)]
    assert (new["key"], new["watch_key"]) == (again["key"], again["watch_key"])
    stored = await stored_text(site.store)
    rights = {new["key"]: True, link["key"]: True, new["watch_key"]: False, watch["key"]: False}
    for key, may_write in rights.items():
        _, shown = await follower(site, link | {"key": key})
        assert shown["may_write"] == may_write and key not in stored
        assert not (await follower(site, link | {"key": shown["watch_key"]}))[1]["may_write"]
    _, other_link, _ = await opened(site)
    for wrong in ({"sheet": link["sheet"]}, other_link | {"key": new["key"]}):
        assert problem_of((await follower(site, wrong))[1]) == "no_such_table"


async def test_a_reader_comes_back_as_a_reader_and_shares_no_more_than_that(site):
    _, link, watch = await opened(site)
    reader, _ = await follower(site, watch)
    assert await listed(reader) == {link["sheet"]: False}
    assert not (await reader.ask("follow_sheet", sheet=link["sheet"]))["may_write"]
    assert await edit(reader, 0, line()) == "not_offered"
    shared = await reader.ask("get_keys", of="sheet")
    assert shared["key"] is None
    assert not (await follower(site, link | {"key": shared["watch_key"]}))[1]["may_write"]


async def test_people_and_their_keys_reach_every_evening(site):
    writer, link, _ = await opened(site)
    evenings = [link["sheet"]]
    for _ in range(3):
        evenings.append((await writer.ask("next_evening", revision=0))["sheet"])
        await writer.ask("follow_sheet", sheet=evenings[-1])
    assert await listed(writer) == {evenings[-1]: True}
    key = (await writer.ask("get_keys", of="sheet"))["key"]
    friend, _ = await follower(site, {"sheet": evenings[-1], "key": key})
    for sheet in reversed(evenings):
        assert (await follower(site, {"sheet": sheet, "key": key}))[1]["may_write"]
        assert (await friend.ask("follow_sheet", sheet=sheet))["may_write"]
    assert await listed(friend) == {evenings[-1]: True}


async def test_the_bounds_cost_only_those_who_reach_them(site, monkeypatch):
    monkeypatch.setattr(sheet_people, "MAX_PEOPLE", 2)
    monkeypatch.setattr(sheet_people, "LISTED", 1)
    monkeypatch.setattr(own_keys, "MOST_A_HOLDER", 1)
    anna = await sign_up(site, "anna")
    writer, link, watch = await opened(site, anna.secret)
    readers = [(await follower(site, watch))[0] for _ in range(3)]
    assert [len(await listed(each)) for each in readers] == [1, 1, 0]
    friend, _ = await follower(site, link)
    laptop, _ = await follower(site, {"sheet": link["sheet"]}, await log_in(site, "anna"))
    answers = [await each.ask("get_keys", of="sheet") for each in (writer, laptop, friend, writer)]
    assert [problem_of(each) for each in answers] == [None, "over_limit", None, None]
    await opened(site, anna.secret)
    pages = [await writer.ask("get_my_sheets", skip=skip) for skip in (0, 1)]
    assert [(len(page["sheets"]), page["more"]) for page in pages] == [(1, True), (1, False)]


async def test_deleting_an_account_takes_its_name_and_leaves_the_friends_theirs(site):
    east = await sign_up(site, "east", name="EAST")
    _, _, watch = await opened(site, east.secret)
    await asked(east, "open_sheet", names=["Uta", "Udo", "Ulf"])
    friend, _ = await follower(site, watch)
    await asked(east, "delete_account", password=PASSWORD)
    assert names_in((await friend.next("sheet"))["view"]) == ["North", "", "South"]
    assert "Udo" not in await stored_text(site.store)


async def test_earlier_evenings_keep_their_names_for_a_friend_until_the_friend_leaves_too(site):
    writer, link, watch = await opened(site)
    latest = (await writer.ask("next_evening", revision=0))["sheet"]
    friend, _ = await follower(site, watch | {"sheet": latest})
    await asked(writer, "erase_me", own_names=["North"])
    stored = await site.store.export(f"sheet:{link['sheet']}")
    assert sorted(stored.records["names"].values()) == [b"East", b"South"]
    await asked(friend, "erase_me")
    assert "East" not in await stored_text(site.store)


async def test_the_preview_tells_namesakes_apart_and_a_reader_blanks_nobody(site):
    writer = await site.bare()
    link = await asked(writer, "open_sheet", names=["Anna", "Anna", "Ben"])
    shown = await asked(writer, "follow_sheet", sheet=link["sheet"])
    watch = {"sheet": link["sheet"], "key": (await writer.ask("get_keys", of="sheet"))["watch_key"]}
    readers = [(await follower(site, watch))[0] for _ in range(2)]
    await asked(readers[0], "erase_me", own_names=names_in(shown["view"]))
    await asked(writer, "open", name="ben")
    preview = await asked(writer, "preview_erasure")
    assert (preview["own_sheets"], preview["shared_sheets"]) == (0, 1)
    assert (preview["names"], preview["own_names"]) == (["Anna", "Anna (2)", "Ben"], ["Ben"])
    await asked(writer, "erase_me", own_names=["Anna (2)"])
    assert names_in((await readers[1].next("sheet"))["view"]) == ["Anna", "", "Ben"]


class Model:
    """Each run of evenings as one sheet: its names, and who may write (True) or read (False)."""

    def __init__(self, link, names, opener):
        self.link, self.names, self.people = link, names, {opener: True}


@pytest.mark.parametrize("seed", range(4))
async def test_people_come_share_log_in_and_erase_at_random(start_site, seed):
    site = await start_site(WebSettings(Limits(messages=Rate(10**6, 10**6))), sqlite=seed % 2)
    chance, sheets = random.Random(seed), []
    await sign_up(site, "anna")
    people = {name: await site.bare() for name in ("one", "two", "three")}
    people["account"] = await site.bare(await log_in(site, "anna"))
    for step in range(60):
        who = chance.choice([*people])
        socket, own = people[who], [each for each in sheets if who in each.people]
        action = chance.choice(["open", "follow", "follow", "carry on", "erase", "log in"])
        if action == "open" or not sheets:
            names = [f"<{step} {seat}>" for seat in range(3)]
            answer = await asked(socket, "open_sheet", names=names)
            sheets.append(sheet := Model({"sheet": answer["sheet"]}, names, who))
            await asked(socket, "follow_sheet", **sheet.link)
            keys = await asked(socket, "get_keys", of="sheet")
            sheet.keys = {True: keys["key"], False: keys["watch_key"]}
        elif action == "follow":
            sheet, may_write = chance.choice(sheets), chance.random() < 0.5
            await asked(socket, "follow_sheet", **sheet.link, key=sheet.keys[may_write])
            sheet.people[who] = sheet.people.get(who) or may_write
        elif action == "carry on" and (written := [each for each in own if each.people[who]]):
            sheet = chance.choice(written)
            await asked(socket, "follow_sheet", **sheet.link)
            sheet.link = {"sheet": (await asked(socket, "next_evening", revision=0))["sheet"]}
        elif action == "erase" and who != "account":
            mine = [chance.choice(each.names) or "nobody" for each in own]
            await asked(socket, "erase_me", own_names=mine)
            for sheet in own:
                gone = mine if sheet.people.pop(who) else []
                sheet.names = ["" if n in gone or not sheet.people else n for n in sheet.names]
            people[who] = await site.bare()
        elif action == "log in" and who != "account":
            await asked(socket, "log_in", user="anna", password=PASSWORD, take_along=True)
            for sheet in own:
                sheet.people["account"] = sheet.people.pop(who) or sheet.people.get(
                    "account", False
                )
        for name, each in people.items():
            found = (await asked(each, "get_my_sheets"))["sheets"]
            assert {one["sheet"]: (one["names"], one["may_write"]) for one in found} == {
                one.link["sheet"]: (one.names, one.people[name])
                for one in sheets
                if name in one.people
            }, (step, action, who)
