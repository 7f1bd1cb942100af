"""Grading a game and a series over the socket, and the progress made from them."""

import contextlib

from tests.bench.features.tables import seat_three
from tests.bench.features.timing import milliseconds
from tests.compat.visitor import come_together
from tests.support.sockets import is_finished, play_together

ROUNDS = 12


async def grades(server):
    """The players move at random, so there are more mistakes to confirm than people make."""
    async with contextlib.AsyncExitStack() as stack:
        players = await come_together(stack, server.server.url, ("Ann", "Ben", "Cas"))
        await seat_three(players, ROUNDS)
        await play_together(players, is_finished)

        async def grade(player, games):
            for game in (await player.ask("get_progress"))["ungraded"][:games]:
                position = game.pop("position")
                await player.ask(
                    "get_grade", game={"type": "table_game", **game}, position=position
                )

        async def series():
            await grade(players[0], 3 * ROUNDS)

        async def progress():
            assert (await players[0].ask("get_progress"))["games"] == 3 * ROUNDS

        first = milliseconds(server, lambda: grade(players[1], 1), 1)
        yield "The first grade, which starts its worker", await first
        own = milliseconds(server, lambda: grade(players[2], 1), 9)
        yield "Grading one's own game", await own
        yield f"Grading one's own {3 * ROUNDS} games", await milliseconds(server, series, 1)
        yield f"Progress, from {3 * ROUNDS} games", await milliseconds(server, progress)
