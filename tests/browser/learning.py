"""Answering lessons and puzzles, by tapping."""

from vorhand.coach.lessons.script import Sum
from vorhand_protocol.moves import Declare, Play


async def make_move(learner, move):
    if isinstance(move, Play):
        await learner.play(move.card)
    elif isinstance(move, Declare) and move.discards:
        await learner.is_asked("declare")
        for card in move.discards:
            await learner.pick(card)
        await learner.choose(move.contract.game)
        if move.contract.ouvert:
            await learner.choose("ouvert")
        await learner.make("declare")
    elif isinstance(move, Declare):
        await learner.make("hand")
        await learner.choose(move.contract.game)
        await learner.make("declare")
    else:
        await learner.make(move.__struct_config__.tag)


async def is_at_step(learner, name):
    await learner.page.locator(f"[data-step={name}]").wait_for()


async def is_judged(learner, verdict):
    await learner.page.locator(f".coach[data-mood={verdict}]").wait_for()


async def answer_rightly(learner, task):
    if isinstance(task, Sum):
        await learner.press(learner.page.locator(f'[data-number="{task.right}"]'))
    else:
        await make_move(learner, task.solution)
    await is_judged(learner, "right")
