"""Whoever opened a sheet can shut out a writer who spoils it, and make room again."""

from tests.accounts.evenings import asked
from tests.accounts.people import PASSWORD, log_in, problem_of, sign_up
from tests.sheets.test_hosted import edit, follower, line, names_in, opened
from tests.sheets.test_people import listed
from vorhand.hosting.keys import identity_of
from vorhand.hosting.logs.peers import Peers
from vorhand.hosting.sheets import people as sheet_people
from vorhand.hosting.sheets.roles import WRITER, SheetRole
from vorhand.sheets import moves


def with_newcomer(name):
    return {"type": "set_seats", "seats": [{"player": 0}, {"player": 1}, {"name": name}]}


async def test_the_owner_makes_room_on_a_sheet_that_a_writer_has_filled(site, monkeypatch):
    monkeypatch.setattr(moves, "MAX_LINES", 4)
    monkeypatch.setattr(moves, "MAX_PLAYERS", 5)
    owner, link, _ = await opened(site, stake=1)
    greedy, _ = await follower(site, link)
    filling = [line(), with_newcomer("X"), line(1), with_newcomer("Y"), line(), line()]
    for revision, move in enumerate(filling):
        assert await edit(greedy if revision else owner, revision, move) == "done"
    for move in (line(), with_newcomer("West")):
        assert await edit(owner, 6, move) == "sheet_full"

    clearing = {"type": "remove_line", "number": 2, "through": 4}
    assert await edit(greedy, 6, clearing) == "not_offered"
    for wrong in (1, 5):
        assert await edit(owner, 6, clearing | {"through": wrong}) == "bad_entry"
    for revision, move in enumerate([clearing, with_newcomer("West"), line()], 6):
        assert await edit(owner, revision, move) == "done"
    view = (await owner.ask("follow_sheet", **link))["view"]
    assert (view["lines"], names_in(view)) == (2, ["North", "East", "South", "X", "West"])


async def test_a_newcomer_never_gets_the_place_of_someone_with_money(site, monkeypatch):
    monkeypatch.setattr(moves, "MAX_PLAYERS", 3)
    owner, link, _ = await opened(site, stake=1)
    paid, removal = {"type": "settle_up"}, {"type": "remove_line", "number": 1}
    for revision, move in enumerate([line(), paid, removal]):
        assert await edit(owner, revision, move) == "done"
    assert await edit(owner, 3, with_newcomer("West")) == "sheet_full"
    for revision, move in enumerate([paid, with_newcomer("West"), paid | {"paid": False}], 3):
        assert await edit(owner, revision, move) == "done"
    assert (await owner.ask("follow_sheet", **link))["view"]["settlement"]["payments"] == []


async def test_a_newcomer_never_gets_the_place_of_someone_from_an_earlier_evening(
    site, monkeypatch
):
    monkeypatch.setattr(moves, "MAX_PLAYERS", 4)
    owner, link, _ = await opened(site, stake=1)
    link |= {"sheet": (await owner.ask("next_evening", revision=0))["sheet"]}
    await owner.ask("follow_sheet", **link)
    for revision, name in enumerate(["X", "West"]):
        assert await edit(owner, revision, with_newcomer(name)) == "done"
    two = {"type": "set_seats", "seats": [{"player": 0}, {"name": "Y"}, {"name": "Z"}]}
    assert await edit(owner, 2, two) == "sheet_full"
    view = (await owner.ask("follow_sheet", **link))["view"]
    assert names_in(view) == ["North", "East", "South", "West"]


async def test_replaced_links_leave_the_others_no_way_back(site):
    owner, first, watch = await opened(site)
    spoiler, _ = await follower(site, first)
    own_key = (await spoiler.ask("get_keys", of="sheet"))["key"]
    sheet = {"sheet": (await spoiler.ask("next_evening", revision=0))["sheet"]}
    for socket in (owner, spoiler):
        assert problem_of(await socket.ask("replace_sheet_links")) == "not_offered"
        assert (await socket.ask("follow_sheet", **first | sheet))["is_owner"] == (socket is owner)
    assert problem_of(await spoiler.ask("replace_sheet_links")) == "not_offered"

    await asked(owner, "replace_sheet_links")
    assert problem_of(await spoiler.next("error")) == "no_such_table"
    assert await edit(owner, 0, line()) == "done"
    assert await edit(spoiler, 1, line()) == "no_such_table"
    for request, fields in (("get_sheet_rows", {}), ("get_keys", {"of": "sheet"})):
        assert problem_of(await spoiler.ask(request, **fields)) == "no_such_table"
    for key in (None, first["key"], watch["key"], own_key):
        assert problem_of(await spoiler.ask("follow_sheet", **sheet, key=key)) == "no_such_table"
    assert await listed(spoiler) == {first["sheet"]: True}
    assert not any(each["type"] == "sheet" and each["view"]["lines"] for each in spoiler.received)

    # The owner's page still has the old key in its address.
    shown = await owner.ask("follow_sheet", **first | sheet)
    assert (shown["is_owner"], shown["watch_key"]) == (True, None)
    new = await owner.ask("get_keys", of="sheet")
    friend, shown = await follower(site, sheet | {"key": new["key"]})
    assert not shown["is_owner"] and await edit(friend, 1, line()) == "done"
    assert not (await follower(site, sheet | {"key": new["watch_key"]}))[1]["may_write"]
    latest = (await friend.ask("next_evening", revision=2))["sheet"]
    for evening in (first["sheet"], latest):
        await asked(friend, "follow_sheet", sheet=evening, key=new["key"])
    assert problem_of(await spoiler.ask("follow_sheet", sheet=latest)) == "no_such_table"


async def test_neither_a_process_that_is_behind_nor_a_late_arrival_lets_a_writer_stay(
    start_site, monkeypatch
):
    site, other = await start_site(), await start_site()
    owner, link, _ = await opened(site)
    spoiler, _ = await follower(other, link, "s" * 22)
    monkeypatch.setattr(Peers, "tell_changed", lambda *_: None)
    await asked(owner, "replace_sheet_links")
    assert await edit(spoiler, 0, line()) == "no_such_table"
    late = sheet_people.role_changes(identity_of("s" * 22), SheetRole(0, WRITER), 1)
    await site.store.change(f"sheet:{link['sheet']}", late)
    assert problem_of(await spoiler.ask("follow_sheet", sheet=link["sheet"])) == "no_such_table"


async def test_a_guest_who_logs_in_stays_the_owner(site):
    owner, link, _ = await opened(site)
    anna = await sign_up(site, "anna")
    await asked(anna, "follow_sheet", **link)
    await asked(owner, "log_in", user="anna", password=PASSWORD, take_along=True)
    assert (await follower(site, link, await log_in(site, "anna")))[1]["is_owner"]
