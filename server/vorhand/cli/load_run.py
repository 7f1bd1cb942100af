"""Tables of random but legal players, and the check of the server's receipts."""

import asyncio
import contextlib
import random
import sys
import time
from collections import Counter
from collections.abc import Callable, Coroutine, Iterable, Iterator
from typing import Any

from vorhand_protocol import moves
from vorhand_protocol.client import Client
from vorhand_protocol.errors import Refused
from vorhand_protocol.table import Options
from vorhand_protocol.view import (
    BidPrompt,
    CardPrompt,
    DeclarePrompt,
    HoldPrompt,
    Prompt,
    SkatPrompt,
    View,
)

OPENING_AT_ONCE = 50
# Seconds without a move after which a table or a tournament counts as stuck.
STUCK_AFTER = 120.0
_FAILURES = (Refused, ConnectionError, TimeoutError)

# A client, and the ids of the moves that the server acknowledged to it.
Player = tuple[Client, list[str]]


def random_answer(prompt: Prompt, view: View, chance: random.Random) -> moves.TurnMove:
    """Auctions run about as long as people's, and nearly all games go to the last trick."""
    match prompt:
        case CardPrompt():
            return moves.Play(chance.choice(prompt.cards))
        case BidPrompt() if prompt.values and chance.random() < 0.7:
            return moves.Bid(prompt.values[0])
        case HoldPrompt() if chance.random() < 0.7:
            return moves.Hold()
        case SkatPrompt():
            return moves.PickUp()
        case DeclarePrompt():
            contracts = [w.contract for w in prompt.contracts if w.contract.game != "null"]
            return moves.Declare(chance.choice(contracts), tuple(chance.sample(view.hand, 2)))
    return moves.Pass()


async def play_out(
    what: str, players: Iterable[Coroutine[Any, Any, None]], count_moves: Callable[[], int]
) -> None:
    """Ends them all if one fails, or if no move is made for long."""
    playing = {asyncio.create_task(player) for player in players}
    try:
        while playing:
            moves_before = count_moves()
            done, playing = await asyncio.wait(
                playing, timeout=STUCK_AFTER, return_when=asyncio.FIRST_EXCEPTION
            )
            for player in done:
                player.result()
            if playing and count_moves() == moves_before:
                raise TimeoutError(f"{what} is stuck")
    finally:
        for player in playing:
            player.cancel()


class Load:
    def __init__(
        self, url: str, rate: float | None, seed: int, on_game: Callable[[], object]
    ) -> None:
        self._url = url
        self._rate = rate
        self._chance = random.Random(seed)
        self._on_game = on_game
        self._games = self._lost = 0
        self._errors: Counter[str] = Counter()
        self._latencies: list[float] = []
        self._next_slot = 0.0
        self._few_at_once = asyncio.Semaphore(OPENING_AT_ONCE)

    async def play_tables(self, tables: int, games: int) -> dict[str, float]:
        # A wrong address is one plain error, not one for each table.
        async with Client(self._url):
            pass
        async with contextlib.AsyncExitStack() as stack:
            seated = await asyncio.gather(*(self._seat_three(stack) for _ in range(tables)))
            started = time.monotonic()
            await asyncio.gather(*(self._play_table(players, games) for players in seated))
            seconds = time.monotonic() - started
            await asyncio.gather(*(self._check(*player) for each in seated for player in each))
        return self._report(seconds)

    def _report(self, seconds: float) -> dict[str, float]:
        for error, count in self._errors.most_common():
            print(f"{count} × {error}", file=sys.stderr)
        latencies = sorted(self._latencies) or [0.0]
        return {
            "games": self._games,
            "moves": len(self._latencies),
            "lost": self._lost,
            "errors": self._errors.total(),
            "p50_ms": round(latencies[len(latencies) // 2] * 1000, 2),
            "p99_ms": round(latencies[len(latencies) * 99 // 100] * 1000, 2),
            "seconds": round(seconds, 2),
        }

    async def _seat_three(self, stack: contextlib.AsyncExitStack) -> list[Player]:
        async with self._few_at_once:
            with self._counting_errors():
                players: list[Player] = [
                    (await stack.enter_async_context(Client(self._url)), []) for _ in range(3)
                ]
                opened = await players[0][0].open("Load 1", Options(seats=3))
                for number, player in enumerate(players[1:], 2):
                    await player[0].enter(opened.table, opened.key)
                    await self._act(*player, moves.Sit(f"Load {number}"))
                return players
        return []

    async def _play_table(self, players: list[Player], games: int) -> None:
        with self._counting_errors():
            seats = (self._play_seat(*player, games) for player in players)
            await play_out("a table", seats, lambda: sum(len(made) for _, made in players))

    async def _play_seat(self, client: Client, acknowledged: list[str], games: int | None) -> None:
        """Without a number of `games`, until the table is finished."""
        counted = 0
        async for view in client.views():
            finished = view.deal - bool(view.playing)
            while view.seat == 0 and counted < finished:
                counted, self._games = counted + 1, self._games + 1
                self._on_game()
            if view.phase == "finished" if games is None else finished >= games:
                if "finish" in view.offers:
                    await self._act(client, acknowledged, moves.Finish())
                return
            if view.prompt is not None:
                await self._act(
                    client, acknowledged, random_answer(view.prompt, view, self._chance)
                )
            elif "ready" in view.offers:
                await self._get_ready(client, acknowledged)

    async def _get_ready(self, client: Client, acknowledged: list[str]) -> None:
        await self._act(client, acknowledged, moves.Ready(self._chance.randbytes(16).hex()))

    async def _act(self, client: Client, acknowledged: list[str], move: moves.Move) -> None:
        if self._rate is not None:
            self._next_slot = max(self._next_slot, time.monotonic() - 0.01) + 1 / self._rate
            await asyncio.sleep(self._next_slot - time.monotonic())
        sent = time.perf_counter()
        acknowledged.append(await client.act(move))
        self._latencies.append(time.perf_counter() - sent)

    async def _check(self, client: Client, acknowledged: list[str]) -> None:
        async with self._few_at_once:
            try:
                stored = await client.receipts()
            except _FAILURES as error:
                self._errors[repr(error)] += 1
                # Moves that the server cannot show count as lost.
                stored = ()
        expected = set(acknowledged)
        missing = expected - set(stored)
        self._lost += len(missing)
        if not missing and [each for each in stored if each in expected] != acknowledged:
            self._errors["moves are stored twice or out of order"] += 1

    @contextlib.contextmanager
    def _counting_errors(self) -> Iterator[None]:
        try:
            yield
        except _FAILURES as error:
            self._errors[repr(error)] += 1
