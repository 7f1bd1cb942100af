"""At a try's table, a computer's move depends on its position alone."""

import asyncio

import pytest

from tests.bots.finished_games import positions_of
from vorhand.bots import player
from vorhand.bots.seats import knowledge_at
from vorhand.hosting.tables.bot_pool import BotPool


def by_rule(game):
    return player.choose(knowledge_at(game, game.turn), stand_in=False)


@pytest.fixture
async def pools(forked_workers):
    both = BotPool(), BotPool()
    yield both
    for pool in both:
        pool.close()


async def test_an_idle_worker_and_a_crowded_one_with_another_past_move_alike(pools):
    games = [
        game for seed in (1, 2) for game in positions_of(seed, by_rule) if game.turn is not None
    ]
    asked = [
        (knowledge_at(game, game.turn), level) for game in games for level in ("club", "expert")
    ]

    def ask(pool, question):
        return pool.choose(*question, stand_in=False, is_repeatable=True)

    one_by_one = [await ask(pools[0], question) for question in asked[::2] + asked[1::6]]
    backwards = (asked[::2] + asked[1::6])[::-1]
    assert (await asyncio.gather(*(ask(pools[1], each) for each in backwards)))[::-1] == one_by_one


async def test_no_other_level_plays_for_an_expert_that_cannot_run(pools):
    async def fail(*_):
        raise ImportError

    pools[0]._expert.ask = fail
    game = next(iter(positions_of(1, by_rule)))
    for _ in range(2):
        with pytest.raises(ImportError):
            await pools[0].choose(
                knowledge_at(game, game.turn), "club", stand_in=False, is_repeatable=True
            )
