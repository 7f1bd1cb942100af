"""A whole tournament of random but legal players, and a recount of its standings."""

import asyncio
import contextlib
import time
from collections import Counter
from collections.abc import Iterable

from vorhand.cli.load_run import STUCK_AFTER, Load, play_out
from vorhand.hosting.refusals import unless_refused
from vorhand_protocol import moves
from vorhand_protocol.client import Client
from vorhand_protocol.errors import Stale
from vorhand_protocol.room import RoomSettings
from vorhand_protocol.room_client import RoomClient
from vorhand_protocol.room_messages import RoomOpened
from vorhand_protocol.room_moves import Join, StartSeries
from vorhand_protocol.room_pages import MAX_LINES, TablesQuery
from vorhand_protocol.table import Row

# Long enough that no stand-in plays for a client that is reconnecting.
PATIENT = RoomSettings(time_limit=None, clock=3600, grace=3600, break_time=0)


def recount(rows: Iterable[Row], entrants: tuple[int, ...]) -> Counter[int]:
    """Seeger-Fabian by hand, so that the check does not share the server's sums."""
    totals: Counter[int] = Counter()
    for row in rows:
        score = row.result.score if row.result else 0
        for player in row.seated:
            if player == row.declarer:
                points = score + (50 if score > 0 else -50)
            else:
                points = (score < 0) * 120 // len(row.seated)
            totals[entrants[player]] += min(points, 0) if player in row.stand_ins else points
    return totals


class TournamentLoad(Load):
    async def play_tournament(self, players: int, settings: RoomSettings) -> dict[str, float]:
        async with contextlib.AsyncExitStack() as stack:
            director = await stack.enter_async_context(RoomClient(self._url))
            opened = await director.open_room("Load", "Director", settings)
            field = await asyncio.gather(*(self._join(stack, opened, n) for n in range(players)))
            started, ranked = time.monotonic(), 0
            with self._counting_errors():
                await director.room_act(StartSeries(1))
                playing = map(self._play_through, filter(None, field))
                await play_out("the tournament", playing, lambda: len(self._latencies))
                async with asyncio.timeout(STUCK_AFTER):
                    await director.wait_until(lambda: director.room.phase == "finished")
            seconds = time.monotonic() - started
            with self._counting_errors():
                ranked = await self._check_standings(director)
        return self._report(seconds) | {"ranked": ranked}

    async def _join(
        self, stack: contextlib.AsyncExitStack, opened: RoomOpened, number: int
    ) -> RoomClient | None:
        async with self._few_at_once:
            with self._counting_errors():
                client = await stack.enter_async_context(RoomClient(self._url))
                await client.follow_room(opened.room, opened.keys.invitation)
                await client.room_act(Join(f"Load {number + 1}"))
                return client
        return None

    async def _play_through(self, client: RoomClient) -> None:
        series: int | None = 0
        while series is not None and (series := await client.go_to_next_table(series)):
            acknowledged: list[str] = []
            await self._play_seat(client, acknowledged, None)
            await self._check(client, acknowledged)

    async def _get_ready(self, client: Client, acknowledged: list[str]) -> None:
        # The table may already have dealt without waiting for this player.
        with unless_refused(Stale):
            await self._act(client, acknowledged, moves.Ready())

    async def _check_standings(self, director: RoomClient) -> int:
        table_ids: list[str] = []
        for series in range(1, director.room.series + 1):
            count = (await director.read(TablesQuery(series=series))).count
            for offset in range(0, count, MAX_LINES):
                page = await director.read(TablesQuery(offset, MAX_LINES, series))
                table_ids += [line.table_id for line in page.lines]
        totals: Counter[int] = Counter()
        for its_totals in await asyncio.gather(*map(self._recount_table, table_ids)):
            totals.update(its_totals)
        lines = await director.standings()
        if {line.entrant: line.total for line in lines} != dict(totals):
            self._errors["the standings differ from a recount of the stored games"] += 1
        order = [(not line.placed, -line.total, -line.won, line.lost) for line in lines]
        if order != sorted(order):
            self._errors["the standings are out of order"] += 1
        return len(lines)

    async def _recount_table(self, table_id: str) -> Counter[int]:
        async with self._few_at_once, RoomClient(self._url) as reader:
            await reader.enter(table_id)
            assert reader.view.tournament is not None
            return recount(await reader.rows(), reader.view.tournament.entrants)
