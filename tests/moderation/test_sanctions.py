"""Renaming, silencing and banning."""

import asyncio
from typing import get_args

from tests.accounts.people import PASSWORD, log_in, sign_up
from tests.bounds.visitors import act
from tests.moderation.people import (
    ACCESS,
    HALL,
    HOME,
    chat_of,
    deal,
    hears,
    name_at,
    person,
    refusal,
    refusal_of_move,
    seat,
    texts_of,
    until,
)
from tests.operating.operators import acts_of, operator_at, refusal_of
from tests.support.rooms import finished, join, open_room, play_to_the_end
from tests.support.rooms import start as start_series
from tests.support.sockets import eventually, eventually_stored, play_together
from vorhand.hosting.keys import identity_of
from vorhand.moderation import reports
from vorhand.web.services import SERVICES
from vorhand_protocol import sanctioning
from vorhand_protocol.operating import ForOperator


async def may_meet_strangers(bare):
    return await refusal(bare, "open", name="Guest", options={"public": True}) is None


def is_marked(site, identity):
    record = site.server.app[SERVICES].moderation.in_force.get(identity)
    return record is not None and bool(record.addresses_seen)


def test_all_of_these_requests_are_for_the_operator_alone():
    assert all(issubclass(each, ForOperator) for each in get_args(sanctioning.SanctioningRequest))


async def test_a_ban_holds_at_once_on_all_devices_in_every_process_until_it_is_lifted(two_sites):
    here, there = two_sites
    operator, laptop = await operator_at(here), await sign_up(here, "rude")
    phone = await person(there, secret=await log_in(there, "rude"))
    friend = await person(here)
    link = await seat(friend, phone)
    await operator.ask("ban", person=laptop.profile, reason="Insults")

    for device in (laptop, phone):
        await until(device, lambda device=device: "Insults" in str(device.received))
        assert await refusal(device, "enter", table=link[0], key=link[1]) == "banned"
        assert await refusal(device, "say", text="Rude") == "banned"
        assert await refusal(device, "act", prompt=1, move={"type": "ready"}) == "out_of_order"
        assert await refusal(device, "get_my_data") is None
    tablet = await person(there, secret=await log_in(there, "rude"))
    assert tablet.received[0]["sanctions"]["ban"]["reason"] == "Insults"
    sender = {"Authorization": f"Bearer {tablet.secret}"}
    upload = await there.http.post("/sheets", data=b"A;B;C", headers=sender)
    assert (upload.status, refusal_of(await upload.json())) == (403, "banned")
    await until(friend, lambda: friend.view["seats"][1] is None)

    await operator.ask("unban", person=laptop.profile)
    assert (await tablet.next("sanctions"))["ban"] is None
    assert await may_meet_strangers(tablet)
    subject = f"person:{laptop.profile}"
    assert (await acts_of(operator))[1:] == [("ban", subject), ("unban", subject)]


async def test_a_process_that_missed_the_hint_finds_the_ban_by_itself(start_site, monkeypatch):
    here, there = await start_site(ACCESS), await start_site(ACCESS, tick=0.02)
    operator, rude = await operator_at(here), await person(there)
    monkeypatch.setattr(here.hub.logs.peers, "tell_changed", lambda owner: None)
    await operator.ask("ban", person=rude.identity)
    assert (await rude.next("sanctions"))["ban"]


async def test_sanctions_outlast_a_restart_and_end_when_their_time_is_up(start, let_days_pass):
    first = await start()
    operator, rude = await operator_at(first), await person(first, HOME)
    await operator.ask("ban", person=rude.identity, days=1)
    await operator.ask("silence", person=rude.identity)
    await first.stop()
    site = await start(tick=0.02)
    rude = await person(site, HOME, rude.secret)
    assert await refusal(rude, "get_lobby") == "banned"
    assert not await may_meet_strangers(await person(site, HOME))

    let_days_pass(2)
    sanctions = await rude.next("sanctions")
    assert (sanctions["ban"], sanctions["silence"]["until"]) == (None, None)
    assert await may_meet_strangers(await person(site, HOME))


async def test_the_table_of_a_banned_player_plays_on(site, operator):
    opened, players = await site.table(rounds=1)
    rude = await person(site, secret=players[1].secret)
    await rude.enter(opened.table)
    for _ in range(25):
        assert [await act(rude, type) for type in ("step_away", "come_back")] == [None, None]
    await operator.ask("ban", person=rude.identity)
    await until(rude, lambda: any(each["type"] == "sanctions" for each in rude.received))
    seen = len(rude.received)
    views = await play_together(players[::2], lambda view: view.phase == "finished")
    assert views[0].deal == 3
    await rude.catch_up()
    assert [each["type"] for each in rude.received[seen:]] == ["pong"]


async def test_a_new_secret_sheds_no_ban_and_the_hall_plays_on(two_sites):
    here, there = two_sites
    operator = await operator_at(here)
    rude, seated, entrant, member = [await person(there, HALL) for _ in range(4)]
    own_table, _ = await seat(seated, public=True)
    room, _, _ = await open_room(there)
    await join(there, room, "Entrant", entrant.secret)
    await member.ask("sign_up", user="member", password=PASSWORD, name="Member")
    spare = await person(here, HALL)
    await operator.ask("ban", person=rude.identity)
    await eventually(lambda: all(is_marked(site, rude.identity) for site in two_sites))

    assert await refusal(seated, "say", text="Still here") is None
    for known in (seated, entrant, member):
        assert await may_meet_strangers(await person(here, HALL, known.secret))
    assert await may_meet_strangers(await person(here, HOME))
    assert not await may_meet_strangers(spare)

    new = await person(here, HALL)
    await new.enter(own_table)
    assert {
        await refusal(new, "quick_match", name="New"),
        await refusal(new, "say", name="New", text="Rude again"),
        await refusal(new, "sign_up", user="new", password=PASSWORD, name="New", listed=True),
        await refusal_of_move(new, "sit", name="New"),
        await refusal_of_move(new, "ask_to_look", seat=0, name="New"),
    } == {"new_at_address"}
    # What someone who has just come to the hall needs.
    await join(there, room, "Latecomer", new.secret)
    await seat(await person(here, HALL), new)
    assert await refusal(new, "say", phrase="hello") is None
    await seat(new)
    assert await refusal_of_move(new, "set_options", options={"public": True}) == "new_at_address"
    assert not await may_meet_strangers(await person(here, HALL, new.secret))

    await operator.ask("unban", person=rude.identity)
    assert await may_meet_strangers(new)


async def test_a_report_remembers_the_address_of_someone_who_is_gone_by_the_ban(
    two_sites, start_site
):
    here, there = two_sites
    rude = await person(there, HOME)
    table, _ = await seat(rude, public=True)
    await (await person(here)).ask("report", subject=name_at(table, 0, "North"))

    async def has_address():
        [case] = (await reports.read_ranked(here.store, reports.OPEN, 1)).values()
        return case.addresses

    await eventually_stored(has_address)
    await there.stop()
    await (await operator_at(here)).ask("ban", person=rude.identity)
    assert not await may_meet_strangers(await person(here, HOME))


async def test_a_ban_follows_to_a_new_address_and_leaves_it_after_a_week(start, let_days_pass):
    site = await start(tick=0.02)
    operator, rude = await operator_at(site), await person(site)
    await operator.ask("ban", person=rude.identity)
    await (await person(site, HOME, rude.secret)).socket.close()
    await eventually(lambda: is_marked(site, rude.identity))
    assert not await may_meet_strangers(await person(site, HOME))
    site.server.app[SERVICES].payers.addresses[HOME].people.clear()
    let_days_pass(8)
    await eventually(lambda: not is_marked(site, rude.identity))
    assert await may_meet_strangers(await person(site, HOME))
    assert await refusal(rude, "get_lobby") == "banned"


async def test_a_seat_link_does_not_bring_a_banned_player_back(site, operator):
    players = [await person(site), await person(site, HOME), await person(site)]
    table, _ = await seat(*players)
    await deal(*players)
    assert await act(players[1], "issue_seat_link", seat=1, key="k" * 22) is None
    await operator.ask("ban", person=players[1].identity)
    again = await person(site, HOME)
    await again.enter(table, "k" * 22)
    assert await refusal_of_move(again, "use_seat_link", key="k" * 22) == "new_at_address"


async def test_someone_silenced_plays_on_without_a_word(site, operator):
    anna, rude = await person(site), await person(site, HOME)
    link = await seat(anna, rude)
    room = await rude.ask("open_room", name="Cup", director="East", settings={})
    await rude.ask("follow_room", room=room["room"], key=room["keys"]["director"])
    for each, text in ((rude, "Rude"), (anna, "Calm")):
        await each.ask("say", text=text)
    await operator.ask("silence", person=rude.identity, days=7, remove_chat=True)

    await until(anna, lambda: texts_of(anna) == ["Calm"])
    assert {
        await refusal(rude, "say", text="Again"),
        await refusal(rude, "say", phrase="hello"),
        await refusal(rude, "room_act", move={"type": "announce", "text": "Again"}),
    } == {"silenced"}
    assert await act(rude, "ready") is None
    new = await person(site, HOME)
    await new.enter(*link)
    assert await refusal(new, "say", name="New", text="Again") == "new_at_address"
    assert await may_meet_strangers(new)
    [shown] = (await operator.ask("get_sanctions"))["people"]
    assert (shown["person"]["names"], shown["addresses"]) == (["East"], 1)

    await operator.ask("unsilence", person=rude.identity)
    assert await refusal(rude, "say", text="Sorry") is None
    assert (await operator.ask("get_sanctions"))["people"] == []


async def test_a_name_is_replaced_everywhere_and_cannot_be_taken_again(two_sites):
    here, there = two_sites
    operator, rude, anna = await operator_at(here), await person(there, HOME), await person(there)
    await rude.ask("sign_up", user="someone", password=PASSWORD, name="Vile Name", listed=True)
    room, _, _ = await open_room(there)
    await join(there, room, "Vile Name", rude.secret)
    await seat(rude, anna, names=("Vile Name", "Anna"), public=True)
    await rude.ask("say", text="Hello")
    await hears(anna, "Hello")
    await operator.ask("rename", person=rude.identity, name="Player", reason="Abusive")

    await until(anna, lambda: anna.view["players"][0]["name"] == "Player")
    await until(anna, lambda: [line["name"] for line in chat_of(anna)] == ["Player"])
    assert (await rude.next("sanctions"))["renaming"]["name"] == "Player"
    [listing] = (await anna.ask("get_lobby"))["open"]
    assert listing["seats"][0]["name"] == "Player"
    assert (await anna.ask("get_profile", profile=rude.identity))["name"] == "Player"
    entrants = await there.http.get(f"/api/rooms/{room.room}/entrants")
    assert [line["name"] for line in (await entrants.json())["lines"]] == ["Player"]

    await eventually(lambda: is_marked(there, rude.identity))
    for who in (rude, await person(there, HOME)):
        for name in ("Vile Name", "v1le  NAME 2"):
            assert await refusal(who, "open", name=name) == "name_forbidden"
    assert await refusal(rude, "edit_account", name="Vile Name", listed=True) == "name_forbidden"
    await rude.enter(*await seat(anna))
    assert await refusal_of_move(rude, "sit", name="Vile Name") == "name_forbidden"
    assert await refusal_of_move(rude, "sit", name="Bert") is None
    # It may have been someone else's own name.
    assert await refusal(anna, "open", name="Vile Name") is None

    await operator.ask("allow_names", person=rude.identity)
    await rude.next("sanctions")
    assert await refusal(rude, "open", name="Vile Name") is None


async def test_the_operator_cannot_ban_themselves(site, operator):
    for type in ("ban", "silence"):
        assert await refusal(operator, type, person=operator.identity) == "is_operator"


async def test_a_tournament_goes_on_without_a_banned_entrant(site, operator):
    _, director, entrants = await open_room(site, 3)
    [(rude, *others)] = await start_series(director, entrants)
    await operator.ask("ban", person=identity_of(rude.secret))
    await asyncio.gather(*map(play_to_the_end, others))
    await finished(director)
    assert others[0].view.deal == 3
