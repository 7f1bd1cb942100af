"""Who gets to see an entrant's pass number, categories and fixed seat."""

import csv
from typing import get_args

from tests.support.refusals import refused
from tests.support.rooms import join, open_room, room_client
from tests.support.sockets import eventually
from vorhand_protocol import room_moves as moves
from vorhand_protocol import room_pages as pages
from vorhand_protocol.club import ClubDetails
from vorhand_protocol.room import SeatAtTable
from vorhand_protocol.room_errors import RoomRefusal

ENTRANTS = {
    "Eva Roth": ClubDetails("=Nord", "P-4711", ("Damen",)),
    "Lea Kern": ClubDetails(" Süd\n", "P-815", ("women",)),
    "Max Ott": ClubDetails(),
}
TOTALS = tuple(moves.PaperTotal(points, 1, 0) for points in (96, 48, 24))


async def room_with_a_list(site):
    opened, director, _ = await open_room(site, format="cards")
    for entrant, (name, details) in enumerate(ENTRANTS.items()):
        await director.room_act(moves.AddEntrant(name, None, details))
        await director.room_act(moves.FixSeat(entrant, SeatAtTable(1, entrant)))
    return opened, director


async def rooms_told(site, client):
    return (await (await site.bare(client.secret)).ask("get_my_data"))["rooms"]


async def finish(director):
    await director.room_act(moves.StartSeries(1))
    await director.room_act(moves.TypeTotals(1, 1, TOTALS))


async def test_no_page_tells_the_public_a_pass_number(site):
    opened, director = await room_with_a_list(site)
    player, api = await join(site, opened, "Eva Roth"), f"/api/rooms/{opened.room}"
    line = (await player.read(pages.EntrantsQuery())).lines[0]
    assert (line.details, line.fixed_seat) == (ClubDetails("=Nord"), None)
    with refused(RoomRefusal("not_director")):
        await player.read(pages.SeatingQuery())
    await finish(director)
    for reader, found in ((director, 1), (player, 0)):
        assert (await reader.read(pages.EntrantsQuery(search="p-47"))).count == found
        assert (await reader.read(pages.StandingsQuery())).has_pass_numbers == found
    paths = [q.__struct_config__.tag.removesuffix("_query") for q in get_args(pages.RoomQuery)]
    told = [str(await rooms_told(site, player))]
    for path in (*paths, "list?series=1&table=1", "results.csv"):
        told.append(await (await site.http.get(f"{api}/{path}")).text())
    assert "Eva Roth" in told[0] and not any("P-4711" in each for each in told)


async def test_the_results_file_ranks_each_category_and_has_pass_numbers_for_a_director(site):
    opened, director = await room_with_a_list(site)
    player = await join(site, opened, "Max Ott")
    await finish(director)

    async def results(secret, query="&pass_numbers=true"):
        path = f"/api/rooms/{opened.room}/results.csv?language=de{query}"
        headers = {"Authorization": f"Bearer {secret}"} if secret else {}
        answer = await site.http.get(path, headers=headers)
        rows = csv.reader((await answer.text("utf-8-sig")).splitlines(), delimiter=";")
        return answer.status, [row[11:] for row in rows]

    assert await results(director.secret) == (
        200,
        [
            ["Verein", "Passnummer", "Kategorien", "Rang (Damen)"],
            ["'=Nord", "P-4711", "Damen", "1"],
            ["Süd", "P-815", "Damen", "2"],
            ["", "", "", ""],
        ],
    )
    assert (await results(director.secret, ""))[1][1] == ["'=Nord", "Damen", "1"]
    for secret in (None, player.secret, opened.keys.invitation):
        assert (await results(secret))[0] == 400


async def test_erasing_takes_club_and_pass_number_and_moves_no_rank(site):
    opened, director = await room_with_a_list(site)
    eva = await room_client(site)
    await eva.follow_room(opened.room, (await director.read(pages.EntrantsQuery())).lines[0].key)
    await finish(director)
    [kept] = await rooms_told(site, eva)
    assert kept["texts"] == ["Eva Roth", "=Nord", "P-4711", "women"]
    await eva.erase_me()
    live = await site.hub.rooms.get(opened.room)
    await eventually(lambda: not live.overview.typed_name(0))
    lines = (await director.read(pages.EntrantsQuery())).lines
    assert lines[0].details == ClubDetails(categories=("women",))
    women = await director.read(pages.StandingsQuery(category="women"))
    assert [(line.name, line.categories[0].rank) for line in women.lines] == [
        ("", 1),
        ("Lea Kern", 2),
    ]
