"""The rooms that a person directs, when they log in and when they erase their data."""

from unittest.mock import AsyncMock

from tests.accounts.evenings import Evening, approved_director, asked
from tests.accounts.people import PASSWORD, problem_of, sign_up
from tests.hosting.test_personal_data import stored_text
from tests.support.rooms import join, open_room, post_list, room_client
from vorhand.accounts import approvals
from vorhand.accounts.approvals import grant_approval, list_approvals, withdraw_approval
from vorhand.hosting.privacy.kinds import Erasure
from vorhand_protocol.room import RoomSettings
from vorhand_protocol.room_moves import BecomeDirector, DismissDirector


async def test_a_guests_rooms_move_to_the_account_only_when_asked(site):
    anna = await sign_up(site, "anna")
    opened, director, _ = await open_room(site)
    guest, login = await site.bare(director.secret), {"user": "anna", "password": PASSWORD}

    async def rooms():
        answers = [await asked(each, "get_my_rooms") for each in (guest, anna)]
        return [[each["room"] for each in answer["rooms"]] for answer in answers]

    wrong = await guest.ask("log_in", user="anna", password="not her password", take_along=True)
    assert problem_of(wrong) == "wrong_login"
    await asked(guest, "log_in", **login)
    assert await rooms() == [[opened.room], []]
    await asked(guest, "log_in", **login, take_along=True)
    assert await rooms() == [[], [opened.room]]
    await asked(anna, "follow_room", room=opened.room)
    await asked(anna, "room_act", move={"type": "add_entrant", "name": "Ute"})
    await asked(anna, "delete_account", password=PASSWORD)
    assert "Chair" not in await stored_text(site.store)


async def test_a_rated_room_that_moved_to_an_account_stays_under_the_guests_approval(site):
    await sign_up(site, "anna")
    guest = await approved_director(site)
    live = await site.hub.rooms.get((await Evening(guest).open("Cup", {})).room)
    await asked(guest, "log_in", user="anna", password=PASSWORD, take_along=True)
    assert live.overview.view.counts and guest.identity not in live.room.directors
    await withdraw_approval(site.hub.rooms, guest.identity)
    assert not live.overview.view.counts


async def test_no_room_stays_rated_under_an_approval_that_the_operator_cannot_see(site):
    anna, berta, clara = [await sign_up(site, name) for name in ("anna", "berta", "clara")]
    for each in (anna, berta, clara):
        await grant_approval(site.hub.rooms, each.profile)
    live = await site.hub.rooms.get((await Evening(anna).open("Cup", {})).room)
    await Evening(berta).open("Cup", {})
    await asked(anna, "delete_account", password=PASSWORD)
    assert not live.overview.view.counts
    # As the command does, which changes no room's log.
    for each in (berta, clara):
        await approvals.erase(None, Erasure(site.store, each.profile, AsyncMock()))
    assert await list_approvals(site.store) == [berta.profile]


async def test_directors_keep_their_numbers_after_one_is_dismissed(site):
    anna = await sign_up(site, "anna")
    opened, chief, _ = await open_room(site)
    rogue, loyal = await room_client(site), await room_client(site)
    for client, name in ((rogue, "Rogue"), (loyal, "Loyal")):
        await client.follow_room(opened.room, opened.keys.director)
        await client.room_act(BecomeDirector(name))
    await chief.room_act(DismissDirector(1))
    guest = await site.bare(loyal.secret)
    await asked(guest, "log_in", user="anna", password=PASSWORD, take_along=True)
    live = await site.hub.rooms.get(opened.room)
    assert live.room.in_office[anna.profile] == 2
    await rogue.erase_me()
    stored = await stored_text(site.store)
    assert "Rogue" not in stored and "Loyal" in stored


async def test_an_entry_list_goes_with_its_director_unless_others_have_come(site):
    alone, director, _ = await open_room(site)
    await post_list(site, alone, "Ute")
    shared = await director.open_room("Open", "Chair", RoomSettings())
    await post_list(site, shared, "Veit")
    await join(site, shared, "Guest")
    preview = await asked(await site.bare(director.secret), "preview_erasure")
    assert (preview["own_rooms"], preview["shared_rooms"]) == (1, 1)
    await director.erase_me()
    stored = await stored_text(site.store)
    assert [name for name in ("Chair", "Ute", "Veit", "Guest") if f"'{name}'" in stored] == [
        "Veit",
        "Guest",
    ]
