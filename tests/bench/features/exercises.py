"""Lessons and puzzles, for a newcomer and for someone whose record of puzzles is full."""

import asyncio

from tests.bench.features.timing import milliseconds
from tests.compat.visitor import Visitor
from vorhand.coach.puzzle_book import read_book
from vorhand.coach.puzzle_rating import RECENT_PUZZLES


async def exercises(server):
    async with Visitor(server.server.url, "North") as north:

        async def solve():
            key = (await north.ask("get_puzzle"))["puzzle"]["key"]
            move = read_book()[int(key)].problem().answers[0]
            await north.ask("answer_puzzle", puzzle=key, answer=move)

        async def step():
            await north.ask("get_step", lesson="first_game", step="value")
            await north.ask("answer_step", lesson="first_game", step="value", answer=30)

        yield "Fetch and answer a lesson's step", await milliseconds(server, step)
        for tried in (RECENT_PUZZLES // 10, RECENT_PUZZLES):
            for _ in range(tried - (await north.ask("get_course"))["tried"]):
                await solve()
            # Or the limit on messages would be timed.
            await asyncio.sleep(5)
            yield f"Fetch and answer a puzzle, after {tried}", await milliseconds(server, solve)
