"""The same deals, whenever you like, over sockets: one try, the closing date, the daily deals."""

import asyncio
from fractions import Fraction

import pytest

from tests.accounts.people import PASSWORD, sign_up
from tests.operating.operators import have_met, operator_at, refusal_of, switch
from tests.support.rooms import finished, join, open_room, room_client
from tests.support.sockets import eventually, eventually_stored, play_on, until
from tests.support.tries import begin, enter_and_begin, open_tries, play_up_to
from vorhand.hosting.clock import DAY_MS, now_ms
from vorhand.hosting.rooms import daily, storage
from vorhand.hosting.tables import storage as table_storage
from vorhand.hosting.tables.bot_pool import BotPool
from vorhand_protocol import moves, room_moves
from vorhand_protocol.errors import NotOffered, Refused
from vorhand_protocol.room_errors import RoomRefusal
from vorhand_protocol.room_pages import BoardQuery

pytestmark = pytest.mark.usefixtures("brisk_rooms")


async def reason_against(work):
    with pytest.raises(Refused) as refusal:
        await work
    return refusal.value.reason


def game_of(player, number):
    return {"type": "table_game", "table": player.part.seat.table_id, "number": number}


async def test_equal_play_gives_equal_games_on_any_process_and_through_a_restart(
    start_site, monkeypatch
):
    asked, choose = [], BotPool.choose

    def noting(pool, knowledge, level, **terms):
        assert terms["is_repeatable"] and not terms["stand_in"]
        asked.append(knowledge)
        return choose(pool, knowledge, level, **terms)

    monkeypatch.setattr(BotPool, "choose", noting)
    first, second = await start_site(), await start_site()
    opened, _ = await open_tries(first, opponents="club")
    anna = await enter_and_begin(first, opened, "Anna")
    await play_up_to(anna, 1, seed=1)
    await play_up_to(anna, 3, seed=2)
    for_anna = set(map(repr, asked))
    bernd = await enter_and_begin(second, opened, "Bernd")
    await play_up_to(bernd, 1, seed=1)
    await second.aclose()
    later = await room_client(await start_site(), bernd.secret)
    await later.follow_room(opened.room)
    await play_up_to(await begin(later), 3, seed=2)
    assert set(map(repr, asked)) == for_anna
    for number in (1, 2, 3):
        assert await anna.review(number) == await later.review(number)
    assert [(it.rank, it.total, it.placed) for it in await later.standings()] == [(1, 0, True)] * 2


async def test_a_deal_opens_to_whoever_has_played_it_and_the_analysis_after_the_last(site):
    opened, _ = await open_tries(site)
    anna, bernd = [await enter_and_begin(site, opened, name) for name in ("Anna", "Bernd")]
    await play_up_to(anna, 3, seed=1)
    await play_up_to(bernd, 1, seed=2)
    boards = [await bernd.read(BoardQuery(1, number)) for number in (1, 2)]
    assert [board.count for board in boards] == [2, 0]
    bare = await site.bare(bernd.secret)
    assert (await bare.ask("get_replay", game=game_of(anna, 1)))["type"] == "replay"
    assert refusal_of(await bare.ask("get_replay", game=game_of(anna, 2))) == "no_such_game"
    exported = await bare.ask("export_games", game=game_of(anna, 1))
    assert len(exported["records"]) + exported["left_out"] == 1
    again = {"name": "Bernd", "position": 0}
    for game in (game_of(anna, 1), game_of(bernd, 1)):
        assert refusal_of(await bare.ask("get_analysis", game=game)) == "not_offered"
        assert refusal_of(await bare.ask("get_grade", game=game, position=0)) == "not_offered"
        assert refusal_of(await bare.ask("replay_deal", game=game, **again)) == "not_offered"
    await play_on(bernd, lambda view: view.prompt)
    await bare.enter(bernd.part.seat.table_id)
    assert refusal_of(await bare.ask("get_hint")) == "not_offered"
    for move in (moves.TakeBack(), moves.StepAway()):
        assert await reason_against(bernd.act(move)) == NotOffered()
    await play_up_to(bernd, 3)
    assert (await bare.ask("replay_deal", game=game_of(anna, 3), **again))["type"] == "opened"
    assert (await bare.ask("get_profile"))["type"] == "profile"


async def test_two_tabs_on_two_processes_share_one_try_and_a_new_phone_takes_it_over(start_site):
    sites = [await start_site(), await start_site()]
    opened, _ = await open_tries(sites[0])
    tab = await join(sites[0], opened, "Anna")
    other = await room_client(sites[1], tab.secret)
    await other.follow_room(opened.room)
    await asyncio.gather(begin(tab), begin(other))
    assert tab.part.seat == other.part.seat and tab.room.tables == 1
    hand = (await play_on(tab, lambda view: view.prompt)).hand

    await tab.room_act(room_moves.ReplaceLink("personal"))
    phone = await room_client(sites[1])
    await phone.follow_room(opened.room, tab.part.keys.personal)
    await begin(phone)
    assert (await until(phone, lambda view: view.prompt)).hand == hand
    assert await reason_against(tab.room_act(room_moves.Join("Anne"))) == RoomRefusal("one_try")
    await play_up_to(phone, 3)


@pytest.mark.parametrize("take_along", [False, True])
async def test_logging_in_gives_no_second_try(site, take_along):
    await sign_up(site, "anna")
    opened, _ = await open_tries(site)
    guest = await enter_and_begin(site, opened, "Anna")
    await play_up_to(guest, 1)
    bare = await site.bare(guest.secret)
    assert (await bare.ask("preview_erasure"))["open_tries"] == 1
    answer = await bare.ask("log_in", user="anna", password=PASSWORD, take_along=take_along)
    account = await room_client(site, answer["secret"])
    await account.follow_room(opened.room, opened.keys.invitation)
    why = "already_entered" if take_along else "one_try"
    assert await reason_against(account.room_act(room_moves.Join("Anne"))) == RoomRefusal(why)
    assert (account.part.boards, account.part.has_tried) == (take_along, not take_along)


async def test_the_closing_date_stops_a_try_in_mid_game_and_opens_all(start_site, let_days_pass):
    site = await start_site(tick=0.02)
    opened, director = await open_tries(site)
    anna, bernd = [await enter_and_begin(site, opened, name) for name in ("Anna", "Bernd")]
    await play_up_to(anna, 3, seed=1)
    await play_up_to(bernd, 2, seed=2)
    await play_on(bernd, lambda view: view.prompt)
    await site.aclose()
    let_days_pass(8)
    site = await start_site(tick=0.02)
    director = await room_client(site, director.secret)
    await director.follow_room(opened.room)
    await finished(director)
    lines = [(line.name, line.games, line.placed) for line in await director.standings()]
    assert lines == [("Anna", 3, True), ("Bernd", 2, False)]
    bare = await site.bare()
    assert (await bare.ask("get_replay", game=game_of(anna, 3)))["type"] == "replay"
    assert refusal_of(await bare.ask("get_replay", game=game_of(bernd, 3))) == "no_such_game"


async def test_the_daily_deals_are_stored_once_when_asked_for_and_go_after_a_month(
    start_site, let_days_pass
):
    # Noon, whatever the time of the run.
    let_days_pass(1 + Fraction(DAY_MS // 2 - now_ms() % DAY_MS, DAY_MS))
    sites = [await start_site(), await start_site()]
    await have_met(*sites)
    anna, bernd = [await room_client(site) for site in sites]
    assert (await anna.noticeboard()).daily == 0
    assert await sites[0].store.read_ranking(storage.DAILY_ROOMS, 1) == []

    await asyncio.gather(anna.follow_daily_room(), bernd.follow_daily_room())
    assert anna.room == bernd.room and anna.room.daily and anna.room.settings.deals == 12
    hands = []
    for player in (anna, bernd):
        await player.room_act(room_moves.Join("Guest"))
        await (await begin(player)).act(moves.Ready())
        hands.append((await until(player, lambda view: view.hand)).hand)
    assert hands[0] == hands[1]
    board = await anna.noticeboard()
    assert (board.daily, board.rooms) == (2, ())
    report = {"type": "whole_room", "room": anna.room.room}
    answer = await (await sites[0].bare()).ask("report", subject=report)
    assert refusal_of(answer) == "no_such_subject"

    old = storage.owner_of(anna.room.room), table_storage.owner_of(anna.part.seat.table_id)
    for site in sites:
        await site.aclose()
    let_days_pass(daily.KEPT_FOR_MS // DAY_MS + 2)
    site = await start_site()
    await (await room_client(site)).follow_daily_room()

    async def is_gone():
        return not any([await site.store.export(owner) for owner in old])

    await eventually_stored(is_gone)
    assert len(await site.store.read_ranking(storage.DAILY_ROOMS, 10)) == 1


async def test_the_noticeboard_lists_each_openers_soonest_public_room_that_is_open(site):
    soon = now_ms() + DAY_MS
    await open_room(site, start_at=soon)
    await open_room(site, public=True)
    week, director = await open_tries(site, public=True)
    cup, chair, _ = await open_room(site, public=True, start_at=soon)
    await chair.open_room("Later", "Chair", director.room.settings)
    stranger = await room_client(site)
    await stranger.follow_room(cup.room)
    await stranger.room_act(room_moves.Join("Stranger"))
    listed = [(it.room, it.has_begun, it.entrants) for it in (await chair.noticeboard()).rooms]
    assert listed == [(cup.room, False, 1), (week.room, True, 0)]
    await director.room_act(room_moves.CallTime(1))
    assert [it.room for it in (await chair.noticeboard()).rooms] == [cup.room]


async def test_a_closed_club_offers_nothing_in_public(site):
    opened, _ = await open_tries(site, public=True)
    await switch(site, await operator_at(site), public_tables=False)
    bare = await site.bare()
    board = await bare.ask("get_noticeboard")
    assert (board["rooms"], board["daily"]) == ([], None)
    assert refusal_of(await bare.ask("get_daily_room")) == "no_public_tables"
    answer = await bare.ask("open_room", name="Cup", director="Chair", settings={"public": True})
    assert refusal_of(answer) == "no_public_tables"
    await bare.ask("follow_room", room=opened.room)
    answer = await bare.ask("room_act", move={"type": "join", "name": "Stranger"})
    assert answer["reason"]["why"] == "not_invited"


async def test_someone_with_tabs_on_two_processes_is_online_once(start_site):
    first = await start_site()
    anna, online = await room_client(first), first.hub.logs.peers.online
    for number in range(300):
        online.note_own(f"crowd {number}", is_online=True)
    second = await start_site()
    tabs = [await second.bare(secret) for secret in (anna.secret, None, None)]
    both = online, second.hub.logs.peers.online
    await eventually(lambda: [each.count() for each in both] == [303, 303])
    for tab in tabs[:2]:
        await tab.socket.close()
    await eventually(lambda: [each.count() for each in both] == [302, 302])
    await second.aclose()
    await eventually(lambda: online.count() == 301)
    assert (await anna.noticeboard()).online == 301


async def test_whoever_was_alone_at_the_deals_has_won_no_tournament(site):
    opened, director = await open_tries(site)
    anna = await enter_and_begin(site, opened, "Anna")
    await play_up_to(anna, 3)
    await director.room_act(room_moves.CallTime(1))
    await finished(anna)
    profile = await (await site.bare(anna.secret)).ask("get_profile")
    assert (profile["tournaments_played"], profile["tournaments_won"]) == (1, 0)
