"""A computer player as a command for `vorhand arena`: `python arena_player.py [LEVEL [BUDGET]]`.

It uses whichever Vorhand (0.1.0 or later) this Python has installed. To enter another checkout's
players in a match, run it with that checkout's Python.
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
