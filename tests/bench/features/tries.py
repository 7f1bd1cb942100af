"""The same deals, whenever you like, in a room in which many have played them."""

import asyncio
import random
from functools import partial

from tests.bench.features.history import store_of
from tests.bench.features.timing import milliseconds
from tests.compat.visitor import Visitor, secret_of
from tests.support.tries import begin
from vorhand.hosting import keys
from vorhand.hosting.clock import now_ms
from vorhand.hosting.logs.documents import DocumentEntry
from vorhand.hosting.logs.log_tail import encode_entry
from vorhand.hosting.rooms import storage
from vorhand.store.interface import Append
from vorhand.tournaments import state
from vorhand.tournaments.settings import with_format_defaults
from vorhand.tournaments.tallies import played
from vorhand_protocol.room import RoomSettings
from vorhand_protocol.room_moves import Join, Penalise
from vorhand_protocol.room_pages import BoardQuery, StandingsQuery

# The places that are left for those who enter while it is timed.
NEWCOMERS = 3


def _try_of(entrant):
    scores = [(random.choice((24, 48, -48)), 0, 0) for _ in range(12)]
    games = [played((entrant, *state.COMPUTERS), n % 3, "game", it) for n, it in enumerate(scores)]
    return state.Sitting(state.Lineup((entrant,), (entrant,)), tuple(games), state.Closing(True))


def _first_entry(room_id, players):
    """Of a room whose tries have all been played. Their tables are not needed."""
    settings = with_format_defaults(RoomSettings("anytime", public=True), now := now_ms())
    people = [keys.identity_of(secret_of(f"Player {number}")) for number in range(players)]
    terms = state.SeriesTerms(settings.rounds, 0, 0, 0, settings.closes_at)
    room = state.Room(
        *(room_id, "seed", "", "", state.RoomHead(settings, (people[0],))),
        tuple(state.Entrant(each, "present", tried_by=(each,)) for each in people),
        (state.RoomSeries(terms, tuple(map(_try_of, range(players))), 0, 0),),
        has_history=True,
    )
    names = {state.entrant_key(number): f"Player {number}" for number in range(players)}
    entry = encode_entry(DocumentEntry("", "", now, None, room))
    changes = storage.index_changes(None, room, names, now)
    return Append(storage.owner_of(room_id), 0, b"", entry, changes)


async def tries(server):
    rooms = {players: keys.new_id() for players in (200, 2000)}
    async with store_of(server) as store:
        await store.commit([_first_entry(room, size - NEWCOMERS) for size, room in rooms.items()])
    await asyncio.to_thread(server.server.start)
    for players, room in rooms.items():
        async with Visitor(server.server.url, "Player 0") as reader:
            async for feature, figure in _room(server, reader, room):
                yield f"{feature}, {players:,} tries", figure


async def _room(server, reader, room):
    timed = partial(milliseconds, server)
    yield "Open a room of the same deals", await timed(partial(reader.follow_room, room), 1)

    async def change_and_read():
        await reader.room_act(Penalise(1, 1))
        await reader.read(StandingsQuery())

    async def enter_and_begin():
        async with Visitor(server.server.url, keys.new_id()) as newcomer:
            await newcomer.follow_room(room)
            await newcomer.room_act(Join("Newcomer"))
            await begin(newcomer)

    yield "Its standings after a change", await timed(change_and_read)
    yield "One deal as all played it", await timed(partial(reader.read, BoardQuery(1, 12)))
    yield "Enter and begin a try", await timed(enter_and_begin, NEWCOMERS)
    yield "The start page's noticeboard", await timed(reader.noticeboard)
