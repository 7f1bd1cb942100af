"""Whoever reaches a limit pays for it: not another address, and not a neighbour in the hall."""

import asyncio
import time

import pytest

from tests.accounts.people import PASSWORD, log_in, sign_up
from tests.bounds.visitors import (
    ELSEWHERE,
    HALL,
    act,
    behind_proxy,
    everything_in,
    limit_of,
    pass_in,
    seated_together,
)
from tests.sheets.test_hosted import names_in
from tests.support.records import THROWN_AWAY
from tests.support.replays import recorded
from tests.support.rooms import open_room
from tests.support.sockets import NAMES, PATIENCE, eventually, play_on
from tests.web.test_analysis import HeldWorkers
from vorhand.accounts import passwords
from vorhand.hosting.limits import allowances
from vorhand.tables import seating
from vorhand.web.http import file_reader
from vorhand.web.limits import Rate
from vorhand.web.services import SERVICES

UNHURRIED = {"messages": Rate(1e6, 1e6), "time_share": 1000.0}


@pytest.fixture
def let_pass(monkeypatch):
    """Moves the limits' clock on, and no other."""

    class Clock:
        ahead = 0

        @classmethod
        def monotonic(cls):
            return time.monotonic() + cls.ahead

    monkeypatch.setattr(allowances, "time", Clock)
    return lambda seconds: setattr(Clock, "ahead", Clock.ahead + seconds)


async def test_a_right_link_works_however_many_wrong_ones_the_hall_has_tried(start_site):
    site = await start_site(behind_proxy(messages=Rate(1e6, 1e6)))
    room, _, _ = await open_room(site)
    table, _ = await site.table()
    sheet = await (await site.bare()).ask("open_sheet", names=NAMES[:3])
    guesser, director = await site.bare(headers=HALL), await site.bare(headers=HALL)
    answers = [await guesser.enter(table.table, f"{n:022}") for n in range(540)]
    assert (limit_of(answers[0]), limit_of(answers[-1])) == ("no_such_table", "guesses")
    for _ in range(3):
        await guesser.enter(table.table, "w" * 22)
        assert (await director.ask("follow_room", room=room.room, key=room.keys.director))["keys"]
    assert limit_of(await director.enter(table.table, table.key)) == "entered"
    shown = await director.ask("follow_sheet", sheet=sheet["sheet"], key=sheet["key"])
    assert shown["may_write"]


async def test_past_the_limit_a_socket_gets_few_guesses(start_site):
    site = await start_site(behind_proxy(guesses=Rate(0, 0), messages=Rate(0, 100)))
    guesser = await site.bare(headers=HALL)
    answers = [limit_of(await guesser.enter(f"{n:020}")) for n in range(10)]
    assert answers == ["guesses"] * 5 + ["messages"] * 5


async def test_new_secrets_bring_no_more_chat_to_a_table(start_site):
    site = await start_site(behind_proxy())
    link, people = await seated_together(site, HALL)

    async def say(headers):
        spectator = await site.bare(headers=headers)
        await spectator.enter(*link)
        return limit_of(await spectator.ask("say", text="Buy now", name="Seller"))

    assert "chat" in [await say(HALL) for _ in range(40)]
    assert await say(ELSEWHERE) == limit_of(await people[0].ask("say", text="No")) == "done"


async def test_one_who_opens_all_of_a_halls_tables_leaves_the_others_theirs(start_site, let_pass):
    site = await start_site(behind_proxy(tables=Rate(0, 3)))
    neighbour = await site.bare(headers=HALL)
    answers = [await (await site.bare(headers=HALL)).ask("open", name="Me") for _ in range(5)]
    assert list(map(limit_of, answers)) == ["opened"] * 3 + ["tables"] * 2
    let_pass(600)
    assert limit_of(await neighbour.ask("open", name="Neighbour")) == "opened"


async def test_those_who_ask_for_opinions_take_turns(start_site):
    site = await start_site(behind_proxy(messages=Rate(1e6, 1e6)))
    workers, neighbour = HeldWorkers(site), await site.bare(headers=HALL)
    stranger = await site.bare(headers=ELSEWHERE)
    for steps in (range(10), range(10, 20)):
        greedy = await site.bare(headers=HALL)
        for step in steps:
            await greedy.send("get_opinion", id=f"{step}", game=recorded(), step=step)
        await greedy.catch_up()
    for bare, step in ((neighbour, 28), (stranger, 29), (stranger, 19)):
        await bare.send("get_opinion", id=f"{step}", game=recorded(), step=step)
        await bare.catch_up()
    workers.may_finish.set()
    await eventually(lambda: len(workers.steps) == 22)
    assert workers.steps[:6] == [0, 29, 10, 19, 28, 1]


async def test_one_persons_forty_opinions_leave_room_for_another(start_site):
    site = await start_site(behind_proxy(messages=Rate(1e6, 1e6)))
    workers, greedy, other = HeldWorkers(site), await site.bare(), await site.bare()
    opened, players = await site.table()
    await asyncio.gather(*(play_on(player, lambda view: view.deal == 3) for player in players))
    for asked in range(40):
        game = {"type": "table_game", "table": opened.table, "key": opened.key}
        game["number"] = 1 + asked // 20
        await greedy.send("get_opinion", id=f"{asked}", game=game, step=asked % 20)
    await greedy.catch_up()
    await other.send("get_opinion", id="mine", game=recorded(), step=29)
    await other.catch_up()
    assert [message for message in other.received if message["type"] == "error"] == []
    workers.may_finish.set()
    await other.next("opinion")
    assert workers.steps[:2] == [0, 29]


async def test_one_addresses_tables_do_not_crowd_others_out_of_the_lobby(start_site):
    site = await start_site(behind_proxy())
    hosts = [await site.bare(headers=headers) for headers in [HALL] * 55 + [ELSEWHERE]]
    for host in hosts:
        opened = await host.ask("open", name="Host", options={"public": True})
        await host.enter(opened["table"])
    listed = [listing["table"] for listing in (await host.ask("get_lobby"))["open"]]
    assert len(listed) == 50 and opened["table"] in listed[:2]


async def test_a_players_oldest_socket_makes_room_for_the_newest(site):
    opened, _ = await site.table(deal=False)
    sockets = [await site.bare("s" * 22) for _ in range(21)]
    for socket in sockets:
        assert limit_of(await socket.enter(opened.table, opened.key)) == "entered"
    assert limit_of(await sockets[0].next("error")) == "sockets"
    assert len(list(site.hub.tables.by_id[opened.table].audience)) == 3 + 20


async def spend_the_pool(site):
    """With secret after secret, and whatever is smallest at the end."""
    for type, fields in (("open_sheet", {"names": NAMES[:3]}), ("open", {"name": "Me"})):
        async with asyncio.timeout(PATIENCE):
            while limit_of(await (await site.bare(headers=HALL)).ask(type, **fields)) != "storage":
                pass


async def test_an_address_that_has_stored_too_much_can_still_read_and_erase(start_site):
    site = await start_site(behind_proxy(storage=Rate(0, 30_000), **UNHURRIED))
    link, people = await seated_together(site, HALL)
    await spend_the_pool(site)
    assert await pass_in(people) == "storage"
    before = await everything_in(site.store)
    newcomer = await site.bare(headers=HALL)
    assert limit_of(await newcomer.enter(*link)) == "entered"
    for type, fields in (
        ("say", {"text": "x" * 500, "name": "x" * 200}),
        ("open_room", {"name": "Cup", "director": "Chair"}),
        ("quick_match", {"name": "Me"}),
    ):
        async with asyncio.timeout(PATIENCE):
            while (answer := limit_of(await newcomer.ask(type, **fields))) == "done":
                before = await everything_in(site.store)
        assert answer == "storage"
    sender = HALL | {"Authorization": "Bearer " + "s" * 22}
    upload = await site.http.post("/sheets", data="A;B;C\n18;;\n;20;\n", headers=sender)
    assert (upload.status, limit_of(await upload.json())) == (429, "storage")
    assert await everything_in(site.store) == before
    assert limit_of(await people[1].ask("erase_me")) == "done"
    assert len((await site.store.read_records(["erased:all"], "people"))[0]) == 1
    assert await pass_in((await seated_together(site, ELSEWHERE))[1]) is None


async def test_past_the_bound_sheets_open_logins_end_and_accounts_go(start_site):
    site = await start_site(behind_proxy(storage=Rate(0, 0), **UNHURRIED))
    anna, friend = await sign_up(site, "anna", name="Anna"), await site.bare()
    first = await anna.ask("open_sheet", names=["Anna", "Ben", "Clara"])
    await anna.ask("follow_sheet", sheet=first["sheet"], key=first["key"])
    second = await anna.ask("next_evening", revision=0)
    link = {"sheet": second["sheet"], "key": first["key"]}
    await friend.ask("follow_sheet", **link)
    phone, desk, _ = [await site.bare(await log_in(site, "anna"), headers=HALL) for _ in range(3)]

    assert limit_of(await desk.ask("open_sheet", names=NAMES[:3])) == "storage"
    assert (await (await site.bare(headers=HALL)).ask("follow_sheet", **link))["may_write"]
    assert limit_of(await phone.ask("log_out")) == "done"
    assert len((await desk.ask("end_other_sessions"))["account"]["sessions"]) == 1
    assert limit_of(await desk.ask("delete_account", password=PASSWORD)) == "done"
    shown = await friend.ask("follow_sheet", sheet=first["sheet"])
    assert names_in(shown["view"]) == ["", "Ben", "Clara"]


async def test_a_hall_plays_on_after_one_of_its_people_has_spent_its_pool(start_site, let_pass):
    site = await start_site(behind_proxy(storage=Rate(0, 30_000), **UNHURRIED))
    _, people = await seated_together(site, HALL)
    await spend_the_pool(site)
    for _ in range(6):
        let_pass(150)
        assert await pass_in(people) is None


async def test_computers_finish_a_game_on_credit_which_is_then_owed(start_site):
    site = await start_site(behind_proxy(storage=Rate(0, 14_000), **UNHURRIED))
    host = await site.bare(headers=HALL)
    options = {"seats": 4}
    opened = await host.ask("open", name="Dealer", options=options, computers=3, level="beginner")
    await host.enter(opened["table"])
    assert await act(host, "ready") is None
    async with asyncio.timeout(PATIENCE):
        while host.view["phase"] != "result":
            await host.receive()
    assert await act(host, "ready") == "storage"
    [payer] = site.server.app[SERVICES].payers.addresses["203.0.113.7"].people.values()
    assert payer.is_in_debt()


@pytest.mark.parametrize("queue", ["passwords", "files"])
async def test_one_address_cannot_fill_a_queue_that_all_share(
    start_site, monkeypatch, queue, cheap_passwords
):
    monkeypatch.setattr(passwords, "_hasher", cheap_passwords)
    monkeypatch.setattr(passwords, "MAX_WAITING", 2)
    monkeypatch.setattr(file_reader, "MOST_WAITING", 2)
    site = await start_site(behind_proxy(**UNHURRIED))

    async def is_served(headers, number):
        if queue == "files":
            sender = headers | {"Authorization": "Bearer " + "s" * 22}
            return (await site.http.post("/records", data=THROWN_AWAY, headers=sender)).ok
        fields = {"user": f"user{number}", "password": "grand with four", "name": "Me"}
        answer = await (await site.bare(headers=headers)).ask("sign_up", **fields)
        return answer["type"] == "signed_in"

    assert all(await asyncio.gather(*map(is_served, [HALL] * 8 + [ELSEWHERE], range(9))))


async def test_whoever_the_host_keeps_out_cannot_sit_down_again(start_site):
    site, other_process = await start_site(), await start_site()
    (table, key), (host, deputy, spoiler) = await seated_together(site)
    own_key = (await spoiler.ask("get_keys", of="table"))["key"]
    lurker = await other_process.bare()
    await lurker.enter(table, key)
    assert await act(host, "step_away") is None
    assert await act(deputy, "remove", seat=0, shut_out=True) == "not_offered"
    assert await act(host, "come_back") is None
    assert await act(host, "remove", seat=2, shut_out=True) is None
    async with asyncio.timeout(PATIENCE):
        while not lurker.view["invitations"]:
            await lurker.receive()
    for person in (spoiler, lurker):
        assert await act(person, "sit", name="Again") == "not_offered"
    for old in (key, own_key):
        assert limit_of(await (await site.bare()).enter(table, old)) == "no_such_table"

    assert await act(deputy, "leave") is None
    assert await act(deputy, "sit", name="Back") is None
    friend = await site.bare()
    await friend.enter(table, (await host.ask("get_keys", of="table"))["key"])
    assert await act(friend, "sit", name="Friend") is None


async def test_a_deputy_who_takes_the_hosts_seat_by_a_link_can_lock_nobody_out(site):
    link, (host, deputy, _) = await seated_together(site)
    assert await act(host, "step_away") is None
    assert await act(deputy, "issue_seat_link", seat=0, key="k" * 22) is None
    second_device = await site.bare()
    await second_device.enter(*link)
    assert await act(second_device, "use_seat_link", key="k" * 22) is None
    assert await act(second_device, "remove", seat=2, shut_out=True) == "not_offered"
    assert await act(second_device, "remove", seat=2) is None
    await host.enter(link[0])
    assert await act(host, "reclaim", name="Host") is None
    assert await act(second_device, "remove", seat=1) == "not_offered"
    assert await act(host, "remove", seat=1, shut_out=True) is None


async def test_the_last_places_on_a_tables_list_are_the_hosts_to_give(start_site, monkeypatch):
    monkeypatch.setattr(seating, "PLACES_FOR_ANYONE", 5)
    site = await start_site(behind_proxy(**UNHURRIED))
    (table, key), (host, *greedy) = await seated_together(site, HALL, public=True)

    async def newcomer(site, key):
        person = await site.bare(headers=HALL)
        await person.enter(table, key)
        return person, await act(person, "sit", name="Guest")

    for _ in range(3):
        assert await pass_in([host, *greedy]) is None
    assert await act(host, "leave") is None
    for _ in range(2):
        guest, refusal = await newcomer(site, key)
        assert refusal is None
        for _ in range(3):
            assert await pass_in([*greedy, guest]) is None
        assert await act(guest, "leave") is None
    other_process = await start_site(behind_proxy(**UNHURRIED))
    assert [(await newcomer(each, key))[1] for each in (site, other_process)] == ["players"] * 2
    assert await act(greedy[0], "add_computer") == "players"

    for person, move in ((greedy[0], "leave"), (host, "sit"), (guest, "sit"), (guest, "leave")):
        assert await act(person, move, **({"name": "Back"} if move == "sit" else {})) is None
    await host.ask("enter", table="0" * 20)
    assert (await newcomer(site, key))[1] == "players"
    await host.enter(table)
    assert [(await newcomer(site, each))[1] for each in (None, key)] == ["players", None]
