"""A whole tournament of random but legal players, and a recount of its standings."""

import asyncio
import contextlib
import time
from collections import Counter
from collections.abc import Callable, Iterable

from vorhand.cli.load_run import STUCK_AFTER, Load, random_answer
from vorhand_protocol import moves
from vorhand_protocol.errors import Refused, Stale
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
    def __init__(
        self,
        url: str,
        settings: RoomSettings,
        rate: float | None,
        seed: int,
        on_game: Callable[[], object],
    ) -> None:
        super().__init__(url, 0, rate, seed, on_game)
        self._settings = settings

    async def run(self, players: int, /) -> dict[str, float]:
        async with contextlib.AsyncExitStack() as stack:
            director = await stack.enter_async_context(RoomClient(self._url))
            opened = await director.open_room("Load", "Director", self._settings)
            field = await asyncio.gather(*(self._join(stack, opened, n) for n in range(players)))
            started, ranked = time.monotonic(), 0
            with self._counting_errors():
                await director.room_act(StartSeries(1))
                await self._play_all([client for client in field if client])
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

    async def _play_all(self, field: list[RoomClient]) -> None:
        playing = {asyncio.create_task(self._play_through(client)) for client in field}
        try:
            while playing:
                moves_before = len(self._latencies)
                done, playing = await asyncio.wait(
                    playing, timeout=STUCK_AFTER, return_when=asyncio.FIRST_EXCEPTION
                )
                for player in done:
                    player.result()
                if playing and len(self._latencies) == moves_before:
                    raise TimeoutError("the tournament is stuck")
        finally:
            for player in playing:
                player.cancel()

    async def _play_through(self, client: RoomClient) -> None:
        series: int | None = 0
        while series is not None and (series := await client.go_to_next_table(series)):
            acknowledged: list[str] = []
            await self._play_series(client, acknowledged)
            await self._check(client, acknowledged)

    async def _play_series(self, client: RoomClient, acknowledged: list[str]) -> None:
        counted = 0
        async for view in client.views():
            while view.seat == 0 and counted < view.deal - bool(view.playing):
                counted, self._games = counted + 1, self._games + 1
                self._on_game()
            if view.phase == "finished":
                return
            if view.prompt is not None:
                await self._act(
                    client, acknowledged, random_answer(view.prompt, view, self._chance)
                )
            elif "ready" in view.offers:
                try:
                    await self._act(client, acknowledged, moves.Ready())
                except Refused as refusal:
                    # The table has not waited for it.
                    if not isinstance(refusal.reason, Stale):
                        raise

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
