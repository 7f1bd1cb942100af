"""Profiles say what the lists say, and tell others nothing private."""

import asyncio

import pytest

from tests.accounts.evenings import asked, evening
from tests.accounts.people import log_in, problem_of, sign_up
from tests.support.rooms import finished, open_room, play_to_the_end, room_client
from tests.support.sockets import NAMES, PATIENCE, is_finished, play_on, play_together, until
from vorhand.accounts import profiles
from vorhand.hosting.tables import storage
from vorhand_protocol import moves, room_moves
from vorhand_protocol.room_pages import EntrantsQuery
from vorhand_protocol.table import Options


def recount(rows, player):
    held = [row for row in rows if player in row.playing]
    scores = [row.result.score for row in held if row.declarer == player]
    against = [row.result.score for row in held if row.declarer not in (player, None)]
    return {
        "games": len(held),
        "won": sum(score > 0 for score in scores),
        "lost": sum(score < 0 for score in scores),
        "defended": len(against),
        "defeated": sum(score < 0 for score in against),
    }


def total_of(view, player):
    return next(line.total for line in view.standings if line.player == player)


@pytest.mark.parametrize("sqlite", [False, True])
async def test_a_guests_games_are_the_accounts_and_agree_with_the_list(start_site, sqlite):
    site = await start_site(sqlite=sqlite)
    opened, players = await site.table(seats=4, rounds=1)
    await play_together(players, is_finished)
    east = players[1]
    rows, points = await east.rows(), total_of(east.view, 1)
    await sign_up(site, "east", east.secret)
    phone = await site.bare(await log_in(site, "east"))
    first = await asked(phone, "get_profile", id="same")
    assert await asked(phone, "get_profile", id="same") == first
    assert first["statistics"].items() >= {**recount(rows, 1), "per_36": None}.items()
    declared = {
        (each["game"], each["won"] + each["lost"]) for each in first["statistics"]["declared"]
    }
    games = [row.result.contract.game for row in rows if row.declarer == 1]
    assert {(game, games.count(game)) for game in games} <= declared
    [past] = first["tables"]
    assert (past["table"], past["others"]) == (opened.table, ["North", "South", "West"])

    await east.act(moves.Rematch())
    for player in players:
        await until(player, lambda view: not is_finished(view))
    await play_together(players, is_finished)
    rows, points = rows + await east.rows(), points + total_of(east.view, 1)
    later = await asked(phone, "get_profile")
    assert later["statistics"].items() >= {**recount(rows, 1), "points": points}.items()


async def test_rows_are_read_once_and_a_lost_digest_is_made_again(site, monkeypatch):
    opened, players = await site.table(rounds=1)
    await play_together(players, is_finished)
    north, owner = await site.bare(players[0].secret), storage.owner_of(opened.table)
    before = await site.store.export(owner)
    first = await asked(north, "get_profile", id="same")
    with monkeypatch.context() as patch:
        patch.delattr(storage, "read_rows")
        assert await asked(north, "get_profile", id="same") == first
    assert "tallies" not in before.records
    assert await site.store.delete(owner, before.entries[-1][:12])
    assert (await asked(north, "get_profile"))["tables"] == []
    assert await site.store.restore(owner, before)
    assert await asked(north, "get_profile", id="same") == first


async def test_others_see_a_listed_profile_without_its_private_tables(site):
    private, players = await site.table(rounds=1)
    await play_together(players, is_finished)
    north, stranger = (
        await sign_up(site, "north-login", players[0].secret, name="N"),
        await site.bare(),
    )
    for unseen in (north.profile, "x" * 22):
        assert problem_of(await stranger.ask("get_profile", profile=unseen)) == "no_such_profile"
    await asked(north, "edit_account", name="N", listed=True)
    public = await players[0].open("North", Options(rounds=1, public=True))
    for player in players[1:]:
        await player.enter(public.table)
        await player.act(moves.Sit("Other"))
    await play_together(players, is_finished)
    await evening(await site.bare(), "Friday", {"N": 900, "B": 600, "C": 400}, {"N": north})

    seen, own = (
        await asked(stranger, "get_profile", profile=north.profile),
        await asked(north, "get_profile"),
    )
    assert (seen["statistics"]["games"], own["statistics"]["games"]) == (3, 6)
    assert (seen["tournaments_played"], seen["tournaments_won"]) == (1, 1)
    assert not [
        word for word in (private.table, "East", "north-login", "Friday") if word in str(seen)
    ]
    assert (
        own["tournaments"][0].items()
        >= {"name": "Friday", "rank": 1, "entrants": 3, "points": 900}.items()
    )


async def test_a_running_tournament_shows_in_nobodys_public_figures(site):
    director, stranger = await site.bare(), await site.bare()
    settings = {"series": 1, "rounds": 1}
    opened = await asked(director, "open_room", name="Cup", director="Wart", settings=settings)
    sockets = [await sign_up(site, name, listed=True) for name in NAMES[:3]]
    for bare in (*sockets, director):
        await asked(bare, "follow_room", room=opened["room"], key=opened["keys"]["invitation"])
    for bare in sockets:
        await asked(bare, "room_act", move={"type": "join", "name": bare.profile})
    await asked(director, "room_act", move={"type": "start_series", "series": 1})
    async with asyncio.timeout(PATIENCE):
        while not (
            table := ((await sockets[0].next("room_part"))["part"]["seat"] or {}).get("table_id")
        ):
            pass
    players = [await site.client(bare.secret) for bare in sockets]
    for player in players:
        await player.enter(table)

    async def games_seen(by, **whose):
        return (await asked(by, "get_profile", **whose))["statistics"]["games"]

    await play_together(players, lambda view: view.deal == 3)
    assert await games_seen(sockets[0]) > 0
    assert await games_seen(stranger, profile=sockets[0].profile) == 0
    await play_together(players, is_finished)
    async with asyncio.timeout(PATIENCE):
        while (await director.next("room_news"))["view"]["phase"] != "finished":
            pass
    assert await games_seen(stranger, profile=sockets[0].profile) == 3


async def test_games_against_computers_stay_apart_and_history_has_pages(site, monkeypatch):
    monkeypatch.setattr(profiles, "TABLES_PER_PAGE", 1)
    alone, tables = await site.client(), []
    for _ in range(2):
        tables.append((await alone.open("Alone", computers=2)).table)
        await play_on(alone, lambda view: view.standings)
        # So that the next table's last move is in a later millisecond.
        await asyncio.sleep(0.002)
    bare = await site.bare(alone.secret)
    pages = [await asked(bare, "get_profile", skip=skip) for skip in (0, 1)]
    assert (pages[0]["statistics"]["games"], pages[0]["practice"]["games"]) == (0, 2)
    assert [(page["tables"][0]["table"], page["more_tables"]) for page in pages] == [
        (tables[1], True),
        (tables[0], False),
    ]
    assert pages[0]["tables"][0]["others"] == [None, None]


async def test_games_played_by_a_personal_link_count_only_for_who_says_this_is_me(site):
    opened, director, players = await open_room(site, 2)
    await director.room_act(room_moves.AddEntrant("Listed"))
    phone = await room_client(site)
    await phone.follow_room(opened.room, (await director.read(EntrantsQuery())).lines[2].key)
    await director.room_act(room_moves.StartSeries(1))
    await asyncio.gather(*map(play_to_the_end, [*players, phone]))
    await finished(director)

    async def games_of(client):
        return (await asked(await site.bare(client.secret), "get_profile"))["statistics"]["games"]

    assert (await games_of(players[0]), await games_of(phone)) == (3, 0)
    await phone.room_act(room_moves.ThisIsMe())
    assert await games_of(phone) == 3
