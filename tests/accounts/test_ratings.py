"""Each rated series counts once, and the ratings are what the rooms' logs make of them."""

import asyncio
import random

import pytest

from tests.accounts.evenings import Evening, approved_director, asked, evening
from tests.accounts.people import sign_up
from tests.support.commands import report_of
from tests.support.sockets import PATIENCE
from vorhand.accounts import ratings
from vorhand.accounts.approvals import grant_approval, list_approvals, withdraw_approval
from vorhand.accounts.rating_model import RatedSeries, rated
from vorhand.store.interface import AppendOutcome, SetField
from vorhand.tournaments.outcomes import Finisher

NAMES = ("Anna", "Berta", "Clara")
ANNA_WINS = {"Anna": 900, "Berta": 600, "Clara": 400}
CLARA_WINS = {"Anna": 400, "Berta": 600, "Clara": 900}
# No process rates by itself while a test runs.
BY_HAND = {"tick": 600}


async def club(site):
    players = {name: await sign_up(site, name, name=name, listed=name != "Berta") for name in NAMES}
    return await approved_director(site), players


async def skills(store):
    return (await store.read_records([ratings.OWNER], ratings.SKILLS))[0]


async def rating_of(site, player):
    return await ratings.read_rating(site.store, player.profile)


@pytest.mark.parametrize("sqlite", [False, True])
async def test_a_finished_series_reaches_the_ratings_by_itself(start_site, sqlite):
    site = await start_site(sqlite=sqlite, tick=0.02)
    director, players = await club(site)
    await evening(director, "Just for fun", CLARA_WINS, players, rated=False)
    await evening(director, "Rated", {**ANNA_WINS, "Paper": 500}, players)
    async with asyncio.timeout(PATIENCE):
        while not await skills(site.store):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    anna, clara = (await asked(director, "get_ratings"))["players"]
    assert (anna["name"], clara["name"]) == ("Anna", "Clara")
    assert anna["rating"]["value"] > 1500 > clara["rating"]["value"]
    assert (anna["rating"]["series"], anna["rating"]["provisional"]) == (1, True)
    assert (await asked(players["Berta"], "get_my_data"))["rating"]["series"] == 1

    await asked(players["Anna"], "edit_account", name="Anna", listed=False)
    assert (await asked(director, "get_ratings"))["players"] == [clara]


async def test_processes_that_race_rate_each_series_once(start_site, monkeypatch):
    monkeypatch.setattr(ratings, "ROOMS_LOOKED_AT", 2)
    sites = [await start_site(**BY_HAND), await start_site(**BY_HAND)]
    director, players = await club(sites[0])
    for _ in range(3):
        await evening(director, "Friday", ANNA_WINS, players)
    await asyncio.gather(*(ratings.catch_up(site.store) for site in sites * 3))
    assert (await rating_of(sites[0], players["Anna"])).series == 3


@pytest.mark.parametrize("fate", ["dies before", "dies after", "loses the answer"])
async def test_whatever_befalls_the_write_it_counts_once(start_site, monkeypatch, fate):
    doomed, survivor = await start_site(**BY_HAND), await start_site(**BY_HAND)
    director, players = await club(survivor)
    await evening(director, "Friday", ANNA_WINS, players)
    commit = doomed.store.commit

    async def fateful(appends):
        monkeypatch.undo()
        if fate != "dies before":
            await commit(appends)
        if fate != "loses the answer":
            raise asyncio.CancelledError
        return [AppendOutcome.UNKNOWN]

    monkeypatch.setattr(doomed.store, "commit", fateful)
    await asyncio.wait([asyncio.create_task(ratings.catch_up(doomed.store))])
    await ratings.catch_up(survivor.store)
    assert (await rating_of(survivor, players["Anna"])).series == 1


async def test_a_correction_replaces_its_series_and_a_rebuild_agrees(start_site, shared_redis):
    site = await start_site(**BY_HAND)
    director, players = await club(site)
    two_series = await Evening(director).open("First", players, series=2)
    for series in (1, 2):
        await two_series.play(ANNA_WINS, series)
        await ratings.catch_up(site.store)
    await evening(director, "Second", CLARA_WINS, players)
    await ratings.catch_up(site.store)
    step_by_step = await skills(site.store)
    await ratings.rebuild(site.store)
    assert await skills(site.store) == step_by_step
    assert (await rating_of(site, players["Anna"])).value > (
        await rating_of(site, players["Clara"])
    ).value

    await two_series.write(CLARA_WINS, 1)
    await ratings.catch_up(site.store)
    anna, clara = [await rating_of(site, players[name]) for name in ("Anna", "Clara")]
    assert (anna.series, anna.value < clara.value) == (3, True)

    corrected, held = await skills(site.store), await site.store.export(ratings.OWNER)
    await site.store.delete(ratings.OWNER, held.entries[-1][:12])
    await site.store.change(ratings.OWNER, [SetField(ratings.SKILLS, "stray", b"?")])
    report = await report_of("ratings", "rebuild", "--json", "--redis", shared_redis.url)
    assert (report, await skills(site.store)) == ({"series": 3, "players": 3}, corrected)


def test_skill_shows_through_the_luck_of_the_cards():
    chance = random.Random(1)
    averages = {f"p{n}": 800 + 100 * (n // 4) for n in range(20)}
    played = []
    for number in range(100):
        field = chance.sample(list(averages), len(averages))
        lines = [Finisher(p, total=round(chance.gauss(averages[p], 400))) for p in field]
        played.append(RatedSeries(number, "room", 1, tuple(tuple(lines[n::5]) for n in range(5))))
    found = rated({}, played)
    by_class = [sum(found[f"p{4 * level + n}"].mu for n in range(4)) for level in range(5)]
    assert by_class == sorted(by_class)
    assert rated({}, played[::-1]) == found


def test_players_who_are_level_stay_level():
    table = (
        Finisher("a", total=500, won=5, lost=1),
        Finisher("b", total=500, won=5, lost=1),
        Finisher("c", total=500, won=4, lost=0),
    )
    found = rated({}, [RatedSeries(0, "room", 1, (table,))])
    assert found["a"].mu == pytest.approx(found["b"].mu)
    assert found["b"].mu > found["c"].mu


async def ratings_of(site, players):
    await ratings.catch_up(site.store)
    return {name: await rating_of(site, player) for name, player in players.items()}


async def test_nobody_opens_a_rated_room_or_makes_one_rated_without_approval(site):
    anyone, rated = await site.bare(), {"rated": True}
    answer = await anyone.ask("open_room", name="Cup", director="X", settings=rated)
    assert answer.get("reason") == {"type": "room_refusal", "why": "not_approved"}

    # Nor does it help to win an approved person as a co-director.
    room, helper = await Evening(anyone).open("Cup", {}), await approved_director(site)
    followed = await asked(helper, "follow_room", room=room.room, key=room.keys["director"])
    assert not followed["may_rate"]
    await asked(helper, "room_act", move={"type": "become_director", "name": "Y"})
    change = {"type": "change_settings", "name": "Cup", "settings": rated, "only": ["rated"]}
    for director in (anyone, helper):
        assert (await director.ask("room_act", move=change))["reason"]["why"] == "not_approved"


@pytest.mark.parametrize("sqlite", [False, True])
async def test_after_a_withdrawal_ratings_stay_and_the_director_moves_them_no_more(
    start_site, sqlite
):
    site = await start_site(sqlite=sqlite, **BY_HAND)
    director, players = await club(site)
    assert await list_approvals(site.store) == [director.identity]
    over = await evening(director, "Over", ANNA_WINS, players)
    running = await Evening(director).open("Running", players, rated=False, series=2)
    await running.act("change_settings", name="x", settings={"rated": True}, only=["rated"])
    await running.play(ANNA_WINS)
    await running.act("start_series", series=2)
    waiting = await Evening(director).open("Waiting", players)
    earned = await ratings_of(site, players)
    assert earned["Anna"].series == 2

    await withdraw_approval(site.hub.rooms, director.identity)
    await waiting.play(CLARA_WINS)
    for room, series in ((running, 2), (running, 1), (over, 1)):
        await room.write(CLARA_WINS, series)
    assert (await ratings_of(site, players), await list_approvals(site.store)) == (earned, [])
    await ratings.rebuild(site.store)
    assert await ratings_of(site, players) == earned

    await grant_approval(site.hub.rooms, director.identity)
    await over.write(CLARA_WINS)
    assert (await ratings_of(site, players))["Anna"].value < earned["Anna"].value


async def test_a_phone_that_opens_links_collects_nothing_until_it_says_this_is_me(start_site):
    site = await start_site(**BY_HAND)
    director, phone = await approved_director(site), await site.bare()
    for name in ("Berta", "Anna"):
        room = await Evening(director).open("Friday", dict.fromkeys(NAMES), rated=True)
        await room.open_link(name, phone)
        await room.play(ANNA_WINS)
    await ratings.catch_up(site.store)
    profile = await asked(phone, "get_profile")
    assert (profile["rating"], profile["tournaments"]) == (None, [])

    await asked(phone, "room_act", move={"type": "this_is_me"})
    await ratings.catch_up(site.store)
    profile = await asked(phone, "get_profile")
    assert profile["rating"]["series"] == 1
    assert [each["rank"] for each in profile["tournaments"]] == [1]
