"""What a room's links open, for whom and how often, and what the operator can do to a room."""

import pytest

from tests.support.refusals import refused
from tests.support.rooms import finished, join, open_room, post_list, room_client, start
from tests.support.sockets import eventually, next_deal, play_together, until
from vorhand_protocol import room_moves as moves
from vorhand_protocol import room_pages as pages
from vorhand_protocol.errors import NoSuchTable
from vorhand_protocol.room_errors import RoomRefusal

pytestmark = pytest.mark.usefixtures("brisk_rooms")


async def keys_seen_by(director):
    return [line.key for line in (await director.read(pages.EntrantsQuery())).lines]


async def log_of(client):
    """Oldest first."""
    return [(act.kind, act.by) for act in (await client.read(pages.ActsQuery())).lines[::-1]]


async def bringing(site, opened, key, secret=None):
    client = await room_client(site, secret)
    await client.follow_room(opened.room, key)
    return client


async def co_director(site, opened, name, key=None):
    client = await bringing(site, opened, key or opened.keys.director)
    await client.room_act(moves.BecomeDirector(name))
    return client


async def test_a_director_has_no_key_to_a_seat_that_someone_holds(site):
    opened, director, _ = await open_room(site, 1)
    await post_list(site, opened, "Berta\nClara\nDora")
    printed = await keys_seen_by(director)
    await bringing(site, opened, printed[1])
    await join(site, opened, "Clara")
    assert await keys_seen_by(director) == [None, None, None, printed[3]]
    for key in printed[1:3]:
        for secret in (director.secret, None):
            with refused(RoomRefusal("link_used")):
                await bringing(site, opened, key, secret)


async def test_taking_an_entry_without_a_device_is_logged(site):
    opened, director, _ = await open_room(site)
    await post_list(site, opened, "Anna\nBerta\nClara")
    anna, berta, _ = await keys_seen_by(director)
    await bringing(site, opened, anna)
    await bringing(site, opened, berta, director.secret)
    await join(site, opened, "Clara")
    assert await log_of(director) == [("took_entry", by) for by in (None, "Chair", None)]


async def test_a_director_helps_with_a_lost_phone_in_sight_of_all_and_shows_no_hand(site):
    opened, director, players = await open_room(site, 3)
    [table] = await start(director, players)
    await next_deal(table)
    entrant = table[0].part.entrant
    await director.room_act(moves.ReplaceLink("personal", entrant))
    await eventually(lambda: table[0].part.handover == "offered")
    phone = await bringing(site, opened, (await keys_seen_by(director))[entrant])
    await phone.go_to_next_table()
    await until(phone, lambda view: view.tournament)
    assert (phone.view.seat, phone.view.hand, phone.part.is_own) == (None, (), False)
    helped = [("personal_link_replaced", "Chair"), ("handed_over", "Chair")]
    assert (await log_of(table[1]))[1:] == helped
    await eventually(lambda: table[0].part.handover == "done")
    await play_together(table, lambda view: view.review)
    await until(phone, lambda view: view.seat == 0)
    await until(table[1], lambda view: view.seats[0].reissued)


async def test_an_entrant_moves_to_another_device_by_a_link_that_no_director_sees(site):
    opened, director, [player] = await open_room(site, 1)
    await player.room_act(moves.ReplaceLink("personal"))
    assert await keys_seen_by(director) == [None]
    tablet = await bringing(site, opened, key := player.part.keys.personal)
    assert (tablet.part.entrant, tablet.part.keys.personal) == (0, None)
    with refused(RoomRefusal("link_used")):
        await bringing(site, opened, key)


async def test_a_leaked_link_is_replaced_and_the_others_stay_good(site):
    opened, director, [player] = await open_room(site, 1)
    await post_list(site, opened, "Berta\nClara\nDora")
    printed = await keys_seen_by(director)
    lurker = await bringing(site, opened, opened.keys.director)
    invited = await bringing(site, opened, opened.keys.invitation)
    for link, entrant in (("directors", None), ("invitation", None), ("personal", 1)):
        await director.room_act(moves.ReplaceLink(link, entrant))

    for key in (opened.keys.director, opened.keys.invitation, printed[1]):
        with refused(NoSuchTable()):
            await bringing(site, opened, key)
    with refused(RoomRefusal("not_director")):
        await lurker.room_act(moves.BecomeDirector("Lurker"))
    with refused(RoomRefusal("not_invited")):
        await invited.room_act(moves.Join("Invited"))
    assert (await post_list(site, opened, "Emil"))[1]["error"]["why"] == "not_director"
    assert (await bringing(site, opened, opened.keys.invitation, player.secret)).part.entrant == 0

    assert (await bringing(site, opened, director.part.keys.director)).part.may_direct
    assert (await bringing(site, opened, director.part.keys.invitation)).part.may_join
    assert (await bringing(site, opened, printed[2])).part.name == "Clara"
    await director.room_act(moves.ReplaceLink("all_personal"))
    with refused(NoSuchTable()):
        await bringing(site, opened, printed[3])
    assert (await bringing(site, opened, (await keys_seen_by(director))[3])).part.name == "Dora"


async def test_a_director_without_the_link_invites_and_enters_a_list(site):
    opened, director, _ = await open_room(site)
    elsewhere = await bringing(site, opened, None, director.secret)
    assert elsewhere.part.keys.invitation == opened.keys.invitation
    assert elsewhere.part.keys.director is None
    assert (await post_list(site, opened, "Anna\nBerta", key=director.secret))[0] == 200
    assert (await bringing(site, opened, (await keys_seen_by(elsewhere))[0])).part.name == "Anna"
    assert (await bringing(site, opened, opened.keys.invitation)).part.keys.invitation is None


async def test_a_dismissed_director_keeps_nothing(site):
    opened, director, [player] = await open_room(site, 1)
    rogue, loyal = [await co_director(site, opened, name) for name in ("Rogue", "Loyal")]
    for move in (moves.DismissDirector(0), moves.ReplaceLink("directors")):
        with refused(RoomRefusal("not_chief")):
            await rogue.room_act(move)
    await rogue.room_act(moves.ReplaceLink("personal", 0))
    [key] = await keys_seen_by(rogue)

    await director.room_act(moves.DismissDirector(1))
    assert (director.room.directors, director.room.director_numbers) == (("Chair", "Loyal"), (0, 2))
    for move in (moves.Announce("Mine"), moves.BecomeDirector("Rogue")):
        with refused(RoomRefusal("not_director")):
            await rogue.room_act(move)
    with refused(RoomRefusal("link_used")):
        await bringing(site, opened, key)
    await eventually(lambda: rogue.part.keys.invitation is None)
    await loyal.room_act(moves.Announce("Still here"))
    lines = [(act.by, act.text) for act in (await player.read(pages.ActsQuery())).lines]
    assert lines[:3] == [("Loyal", "Still here"), ("Chair", "Rogue"), ("Rogue", "")]


async def test_the_operator_restores_access_to_a_room_full_of_strangers(site):
    opened, thief, _ = await open_room(site)
    for number in range(19):
        await co_director(site, opened, f"Thief {number}")
    key = await site.hub.rooms.restore_access(opened.room)
    owner = await co_director(site, opened, "Owner", key)
    with refused(RoomRefusal("not_chief")):
        await thief.room_act(moves.DismissDirector())
    await owner.room_act(moves.DismissDirector())
    assert owner.room.directors == ("Owner",) and ("access_restored", None) in await log_of(owner)


@pytest.mark.parametrize("format", [None, "classic", "duplicate", "cards"])
async def test_the_operator_closes_a_room(site, format):
    opened, director, players = await open_room(site, 6, series=2, format=format or "classic")
    if format == "cards":
        await director.room_act(moves.StartSeries(1))
    elif format:
        await start(director, players)
        await director.room_act(moves.SetPaused(True))
    for _ in range(2):
        await site.hub.rooms.close(opened.room)
    await finished(director)
    assert director.room.closed and (await log_of(director)).count(("closed", None)) == 1
    with refused(RoomRefusal("closed")):
        await director.room_act(moves.Announce("Still open"))
    with refused(RoomRefusal("closed")):
        await join(site, opened, "Late")
    assert (await post_list(site, opened, "Anna\nBerta"))[0] == 400
    assert (await site.http.get(f"/api/rooms/{opened.room}/results.csv")).status == 200
    for player in players if format in ("classic", "duplicate") else ():
        await until(player, lambda view: view.phase == "finished")


@pytest.mark.parametrize("sqlite", [False, True])
async def test_the_operator_deletes_a_room_in_play_with_its_tables(start_site, sqlite):
    site = await start_site(sqlite=sqlite)
    kept, _, _ = await open_room(site)
    opened, director, players = await open_room(site, 6, series=2)
    tables = [table[0].part.seat.table_id for table in await start(director, players)]
    watcher = await site.bare()
    await watcher.ask("follow_room", room=opened.room)
    await watcher.enter(tables[0])

    await site.hub.rooms.delete(opened.room)
    for _ in ("room", "table"):
        assert (await watcher.next("error"))["reason"]["type"] == "no_such_table"
    left = [owner async for owner in site.store.owners() if owner.startswith(("room:", "table:"))]
    assert left == [f"room:{kept.room}"]
    assert (await (await site.bare(director.secret)).ask("get_my_rooms"))["rooms"] == []
    with refused(NoSuchTable()):
        await site.hub.rooms.delete(opened.room)
