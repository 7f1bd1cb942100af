"""Tournaments with real cards, whose results the director types in: the quickest real rooms."""

import asyncio
import secrets

from tests.accounts.people import problem_of
from tests.support.sockets import PATIENCE
from vorhand.accounts.approvals import grant_approval
from vorhand.hosting.keys import identity_of


async def asked(bare, type, **fields):
    """The answer, after waiting out the socket's allowance if need be."""
    async with asyncio.timeout(PATIENCE):
        while problem_of(answer := await bare.ask(type, **fields)) == "over_limit":  # noqa: ASYNC110
            await asyncio.sleep(0.2)
    assert answer["type"] != "error", answer
    return answer


async def approved_director(site):
    """The socket, with its `identity`."""
    director = await site.bare(secret := secrets.token_hex(16))
    director.identity = identity_of(secret)
    await grant_approval(site.hub.rooms, director.identity)
    return director


class Evening:
    def __init__(self, director):
        self.director = director

    async def open(self, title, players, **settings):
        """`players` has a socket for each name, or None for someone without a device.

        The room is rated if its director may have it so.
        """
        rated = (await asked(self.director, "get_my_rooms"))["may_rate"]
        settings = {"format": "cards", "series": 1, "rated": rated, "break_time": None, **settings}
        opened = await asked(
            self.director, "open_room", name=title, director="Wart", settings=settings
        )
        self.room, self.keys = opened["room"], opened["keys"]
        await asked(self.director, "follow_room", room=self.room)
        for name, bare in players.items():
            if bare is None:
                await self.act("add_entrant", name=name)
            else:
                await asked(bare, "follow_room", room=self.room, key=opened["keys"]["invitation"])
                await asked(bare, "room_act", move={"type": "join", "name": name})
        return self

    async def act(self, type, **fields):
        await asked(self.director, "room_act", move={"type": type, **fields})

    async def open_link(self, name, bare):
        await asked(self.director, "follow_room", room=self.room, key=self.keys["director"])
        query = {"type": "entrants_query", "search": name}
        [line] = (await asked(self.director, "read_room", query=query))["page"]["lines"]
        await asked(bare, "follow_room", room=self.room, key=line["key"])

    async def play(self, points, series=1):
        await self.act("start_series", series=series)
        await self.write(points, series)
        return self

    async def write(self, points, series=1):
        """Each wins five games and loses none, so the total is `points`, by name."""
        await asked(self.director, "follow_room", room=self.room)
        query = {"type": "tables_query", "series": series}
        for line in (await asked(self.director, "read_room", query=query))["page"]["lines"]:
            names = [seat["name"] for seat in line["seats"]]
            totals = [{"game_points": points[name] - 250, "won": 5, "lost": 0} for name in names]
            await self.act("type_totals", series=series, table=line["table"], totals=totals)


async def evening(director, title, points, sockets=None, **settings):
    players = {name: (sockets or {}).get(name) for name in points}
    return await (await Evening(director).open(title, players, **settings)).play(points)


async def save_season(keeper, rooms, season=None, **plan):
    season = season or secrets.token_hex(10)
    plan = {"name": "Winter", "method": "total", "count": 1, "rooms": rooms, **plan}
    await asked(keeper, "save_season", season=season, plan=plan)
    return season
