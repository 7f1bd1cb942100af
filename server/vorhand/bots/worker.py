"""What runs inside a worker process."""

import signal

from vorhand.bots.knowledge import Knowledge
from vorhand.bots.player import choose
from vorhand.lifeline import end_with_parent
from vorhand_protocol.moves import GameMove


def start() -> None:
    # Ctrl-C reaches the whole process group, but it is the server that ends its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    end_with_parent()


def think(knowledge: Knowledge, stand_in: bool) -> GameMove:
    return choose(knowledge, stand_in=stand_in)
