"""What runs inside a worker process. The server imports this too, so numba is loaded late."""

import gc
import os
import signal
from contextlib import suppress
from importlib import import_module

from vorhand.bots import levels, machine_code, player
from vorhand.bots.knowledge import Knowledge
from vorhand.lifeline import end_with_parent
from vorhand_protocol.moves import GameMove
from vorhand_protocol.table import ComputerLevel

# When the CPU is busy, the server's handling of people's moves goes before the expert.
BACKGROUND_NICENESS = 10
# Added to BACKGROUND_NICENESS, so that the expert goes before the analysis of finished games.
ANALYST_NICENESS = 9


def start() -> None:
    # Ctrl-C reaches the whole process group, but it is the server that ends its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    end_with_parent()


def start_in_background() -> None:
    start()
    if hasattr(os, "nice"):
        os.nice(BACKGROUND_NICENESS)


def start_expert() -> None:
    start_in_background()
    # NumPy would start a thread for each core.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    # If numba is broken, each job raises the ImportError, from which the server learns that there
    # is no expert. A worker that died here would just be restarted.
    with suppress(ImportError):
        load_expert()
    gc.freeze()


def start_analyst() -> None:
    if hasattr(os, "nice"):
        os.nice(ANALYST_NICENESS)
    start_expert()


def load_expert() -> None:
    """Compiles what is not compiled yet."""
    import_module("vorhand.bots.solver.solving")
    import_module("vorhand.bots.expert.player")
    import_module("vorhand.bots.expert.model").load_model()
    machine_code.note_compiled()


def follow_rules(knowledge: Knowledge, stand_in: bool) -> GameMove:
    return player.choose(knowledge, stand_in=stand_in)


def think(knowledge: Knowledge, level: ComputerLevel, seed: int, budget_seconds: float) -> GameMove:
    return levels.choose(knowledge, level, seed=seed, budget_seconds=budget_seconds)
