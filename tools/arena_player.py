"""A computer player as a command for `vorhand arena`: `python arena_player.py [LEVEL [BUDGET]]`.

It plays as the Vorhand that this Python has installed, from 0.1.0 on. So run with another
checkout's Python, it lets that checkout take part.
"""

import sys
from typing import Any

import msgspec

from vorhand.bots import levels
from vorhand.bots.knowledge import Knowledge


def play(level: Any = "expert", budget: str | float = levels.FULL_BUDGET_SECONDS) -> None:
    for line in sys.stdin.buffer:
        question = msgspec.json.decode(line)
        knowledge = msgspec.convert(question, Knowledge)
        move = levels.choose(knowledge, level, seed=question["seed"], budget_seconds=float(budget))
        print(msgspec.json.encode(move).decode(), flush=True)


if __name__ == "__main__":
    play(*sys.argv[1:])
