"""Levels at real tables, and workers that are cold, crowded, hung or dead."""

import asyncio

import psutil
import pytest

from tests.bots.finished_games import finished, positions_of
from tests.support.sockets import is_finished, play_on
from vorhand.bots import levels, player
from vorhand.bots.levels import FULL_BUDGET_SECONDS
from vorhand.bots.seats import knowledge_at
from vorhand.coach import analysis
from vorhand.hosting import worker_process
from vorhand.hosting.tables.bot_pool import BotPool
from vorhand.skat.turns import make_move
from vorhand_protocol import moves
from vorhand_protocol.table import Options


def by_rule(game, stand_in=False):
    return player.choose(knowledge_at(game, game.turn), stand_in=stand_in)


def by_club(game):
    return levels.choose(knowledge_at(game, game.turn), "club", seed=0)


@pytest.fixture(scope="module")
def disputed():
    """A card on which the beginner and the club player differ."""
    games = (game for game in positions_of(1, by_rule) if game.stage == "playing")
    return next(game for game in games if by_rule(game) != by_club(game))


@pytest.fixture
async def pool():
    pool = BotPool()
    yield pool
    pool.close()


def ask(pool, game, level="club", stand_in=False, address=None):
    return pool.choose(knowledge_at(game, game.turn), level, stand_in=stand_in, address=address)


def experts_process(pool):
    return psutil.Process(pool._expert._context.process.pid)


async def test_a_seat_waits_for_its_expert_who_is_cold_crowded_hung_or_dead(
    pool, disputed, monkeypatch
):
    beginners, clubs = by_rule(disputed), by_club(disputed)
    assert await ask(pool, disputed) == clubs
    assert await ask(pool, disputed, "beginner") == beginners
    assert await ask(pool, disputed, "expert", stand_in=True) == by_rule(disputed, stand_in=True)
    assert experts_process(pool).nice() >= min(psutil.Process().nice() + 1, 19)
    crowd = [asyncio.create_task(ask(pool, disputed)) for _ in range(40)]
    assert await asyncio.create_task(ask(pool, disputed, address="203.0.113.7")) == clubs
    assert sum(task.done() for task in crowd) < 3
    assert await asyncio.gather(*crowd) == [clubs] * 40

    experts_process(pool).suspend()
    with monkeypatch.context() as impatient:
        impatient.setattr(worker_process, "HUNG_AFTER_SECONDS", 0.05)
        assert await ask(pool, disputed) == clubs
    make_move(disputed, disputed.turn, await ask(pool, disputed, "expert"))

    game = finished(1, by_rule)
    experts_process(pool).kill()
    assert await ask(pool, disputed) == clubs
    assert await pool.analyse(game) == analysis.analyse(game)
    assert await pool.second_opinion(game, 26) == analysis.second_opinion(game, 26)


async def test_a_hung_worker_is_replaced_and_the_move_still_made(pool, disputed, monkeypatch):
    await ask(pool, disputed, "beginner")
    hung = pool._beginner._context.process.pid
    psutil.Process(hung).suspend()
    monkeypatch.setattr(worker_process, "HUNG_AFTER_SECONDS", 0.05)
    answers = await asyncio.gather(*(ask(pool, disputed, "beginner") for _ in range(5)))
    assert answers == [by_rule(disputed)] * 5
    assert not psutil.pid_exists(hung)


async def test_an_expert_in_a_crowd_keeps_the_budget_it_is_measured_at(pool, disputed, monkeypatch):
    budgets = []

    async def note_budget(job, knowledge, level, seed, budget):
        budgets.append(budget)
        await asyncio.sleep(0)

    monkeypatch.setattr(pool._expert, "ask", note_budget)
    await asyncio.gather(*(ask(pool, disputed, "expert") for _ in range(100)))
    assert budgets == [FULL_BUDGET_SECONDS] * 100


async def test_each_computer_keeps_its_level_and_its_column(site):
    host = await site.client()
    await host.open("North", Options(seats=4), computers=1, level="beginner")
    await host.act(moves.AddComputer())
    await host.act(moves.AddComputer("expert"))
    await host.act(moves.SetOptions(Options(seats=4, rounds=1)))
    view = await play_on(host, is_finished)
    assert [each.level for each in view.players] == [None, "beginner", "club", "expert"]
    await host.act(moves.Rematch())
    await host.act(moves.Remove(3))
    await host.act(moves.AddComputer("beginner"))
    assert [each.level for each in host.view.players][3:] == ["expert", "beginner"]
