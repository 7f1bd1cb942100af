"""Duplicate Skat: the same deal at two tables, and the comparison afterwards."""

from playwright.async_api import expect

from tests.browser.playing import play_a_game
from tests.browser.room_visitors import (
    enter,
    follow,
    go_to,
    look_at,
    new_director,
    start_series,
    together,
)
from tests.support.sockets import play_on
from vorhand_protocol.room_client import RoomClient
from vorhand_protocol.room_moves import Join

TERMS = {"Series": 1, "Rounds in each": 1, "Time for a move": 120}


async def play_the_first_deal(url, invitation, name):
    room, _, key = invitation.split("/")[-3:]
    async with RoomClient(url) as client:
        await client.follow_room(room, key)
        await client.room_act(Join(name))
        await client.go_to_next_table()
        await play_on(client, lambda view: view.phase == "result")


async def test_a_deal_is_compared_once_every_table_has_played_it(visitors, fair_server):
    director = await new_director(visitors, fair_server, "Same cards", TERMS, choices=["duplicate"])
    invitation = await director.shared_link()
    anna = await enter(visitors, invitation, "Anna")
    await start_series(director)
    await director.sees("At least three players", ".toasts")

    async def direct_and_play():
        await director.sees("6 players", ".room-progress")
        await start_series(director)
        await anna.reaches("auction")
        await expect(director.page.locator(".table-card")).to_have_count(2)
        await follow(director, "Compare the deals")
        await director.sees("when every table has played it")
        await expect(director.page.locator(".table-card")).to_have_count(0)
        await play_a_game(anna)
        # Her browser's randomness is rightly not in a deal that all tables share.
        await anna.page.locator("[data-fairness=watched]").wait_for()

    others = ("Bernd", "Clara", "Dieter", "Erika", "Franz")
    await together(
        [direct_and_play(), *(play_the_first_deal(fair_server.url, invitation, n) for n in others)]
    )

    await expect(director.page.locator(".table-card")).to_have_count(2)
    shown = await director.page.locator(".table-card .sum").all_inner_texts()
    distances = [float(distance.replace("\N{MINUS SIGN}", "-")) for distance in shown]
    # With two tables, what one seat gains its counterpart loses.
    assert distances[:3] == [-distance for distance in distances[3:]]
    await look_at(director, "boards")
    await go_to(director, "Standings")
    await director.sees("those who held the same cards")

    await anna.press(anna.page.locator(".room-strip > button"))
    await anna.sees("Franz", "dialog")
    await follow(anna, "Compare the deals")
    await expect(anna.page.locator(".table-card")).to_have_count(2)
    await look_at(anna, "boards")
    await follow(anna, "To your table")
    await anna.sees("Series 1", ".room-strip")
