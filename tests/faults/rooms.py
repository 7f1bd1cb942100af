"""The workload of tournaments: so many at once, each replaced when it has finished.

Each has a no-show, and a director who hands out penalties, since those must count once too.
"""

import asyncio
import contextlib
import itertools
import random
import time
from collections import Counter
from dataclasses import dataclass, field

from tests.faults.audit import Finding, read_entries
from tests.faults.tables import _OVERTAKEN, _suppress_refusal
from tests.faults.witness import UNROUTED, Witness
from vorhand.cli.load_run import random_answer
from vorhand.cli.load_tournament import recount
from vorhand.hosting.rooms.reading import load_room
from vorhand.hosting.tables import storage
from vorhand.tournaments.tallies import tallies_of
from vorhand_protocol import moves, room_moves
from vorhand_protocol.errors import Refused
from vorhand_protocol.room import RoomSettings
from vorhand_protocol.room_client import RoomClient

PLAYERS = 8


class Participant(Witness, RoomClient):
    pass


@dataclass
class _Room:
    settings: RoomSettings
    id: str | None = None
    people: list[Participant] = field(default_factory=list)
    penalties: int = 0


class Rooms:
    def __init__(self, count, rate, seed, *, stuck_after=60.0, unrouted=UNROUTED):
        self._count = count
        self._thinking = count * PLAYERS / 4 / rate
        self._chance = random.Random(seed)
        self._stuck_after = stuck_after
        self._unrouted = unrouted
        self._rooms, self._findings = [], []

    async def play(self, url, wind_down):
        self._url, self._wind_down = url, wind_down
        await asyncio.gather(*map(self._play_in_turn, range(self._count)))

    async def check(self, store):
        findings, figures = list(self._findings), Counter()
        for room in self._rooms:
            if room.id is not None:
                found = [each async for each in _audit(store, room, figures)]
                findings += [Finding(verdict, f"{room.id}: {detail}") for verdict, detail in found]
        return findings, dict(figures)

    async def _play_in_turn(self, place):
        for number in itertools.count(place):
            format = ("classic", "duplicate")[number % 2]
            room = _Room(RoomSettings(format, rounds=1, clock=3600, grace=2, break_time=1))
            self._rooms.append(room)
            playing = asyncio.create_task(self._play_room(room))
            try:
                await self._watch_over(room, playing)
            except* (Refused, ConnectionError) as failures:
                self._findings.append(Finding("errors", f"{room.id}: {failures.exceptions}"))
            finally:
                playing.cancel()
                await asyncio.wait([playing])
            if self._wind_down.is_set():
                return

    async def _watch_over(self, room, playing):
        seen, seen_at = None, time.monotonic()
        while not (await asyncio.wait([playing], timeout=2))[0]:
            latest = [person.history.sights[-1:] for person in room.people]
            if latest != seen or not self._wind_down.is_set():
                seen, seen_at = latest, time.monotonic()
            elif time.monotonic() - seen_at > self._stuck_after:
                self._findings.append(Finding("stuck", f"{room.id}: {room.people[0].room}"))
                return
        playing.result()

    async def _play_room(self, room):
        async with contextlib.AsyncExitStack() as stack, asyncio.TaskGroup() as group:
            for _ in range(PLAYERS):
                person = Participant(self._url, is_routed=self._chance.random() >= self._unrouted)
                room.people.append(await stack.enter_async_context(person))
            director, *players = room.people
            opened = await director.open_room("Cup", "Chair", room.settings)
            room.id = opened.room
            for player in players:
                await player.follow_room(opened.room, opened.keys.invitation)
                await player.room_act(room_moves.Join("Guest"))
                group.create_task(self._play_through(player))
            await director.room_act(room_moves.AddEntrant("No Show"))
            await director.room_act(room_moves.StartSeries(1))
            while director.room.phase != "finished":
                await director.room_act(room_moves.Penalise(0, 1))
                room.penalties += 1
                await asyncio.sleep(0.5)

    async def _play_through(self, player):
        series = 0
        while series := await player.go_to_next_table(series):
            async for view in player.views():
                if view.phase == "finished":
                    break
                if (move := self._choose(view)) is not None:
                    thinking = 0 if self._wind_down.is_set() else self._thinking
                    await asyncio.sleep(self._chance.uniform(0, 2 * thinking))
                    with _suppress_refusal(*_OVERTAKEN):
                        await player.act(move, view)

    def _choose(self, view):
        if "come_back" in view.offers:
            return moves.ComeBack()
        if view.prompt is not None:
            return random_answer(view.prompt, view, self._chance)
        return moves.Ready() if "ready" in view.offers else None


async def _audit(store, played, figures):
    if (loaded := await load_room(store, played.id)) is None:
        yield "lost", "the room is gone"
        return
    room, stored = loaded[0], Counter()
    if room.phase != "finished":
        yield "stuck", f"it ends in the phase {room.phase}"
    if len(room.entrants) != PLAYERS or len(room.series) > room.settings.series:
        yield "doubled", f"{len(room.entrants)} entrants played {len(room.series)} series"
    if (penalty := room.entrants[0].penalty) != played.penalties:
        yield "lost" if penalty < played.penalties else "doubled", "a penalty"
    for number, series in enumerate(room.series, 1):
        for table, sitting in enumerate(series.sittings, 1):
            table_id = room.table_id(number, table)
            stored.update(entry.move_id for entry in await read_entries(store, table_id))
            rows = await storage.read_rows(store, storage.owner_of(table_id), 1, storage.MAX_ROWS)
            totals = {e: tally.total for e, tally in tallies_of(sitting, sitting.games).items()}
            if (len(rows), dict(recount(rows, sitting.lineup.players))) != (
                len(sitting.games),
                totals,
            ):
                yield "forked", f"the list of table {table} in series {number} is not the table's"
            figures.update(tables=1, games=len(rows))
    acknowledged = [move_id for each in played.people for move_id, _ in each.history.acknowledged]
    for move_id in acknowledged:
        if stored[move_id] != 1:
            yield "doubled" if stored[move_id] else "lost", f"move {move_id}"
    figures.update(rooms=1, acknowledged_moves=len(acknowledged), penalties=played.penalties)
