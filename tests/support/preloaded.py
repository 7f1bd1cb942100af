"""What the forked children of tests have loaded already."""

import gc
from importlib import import_module

from tests.support.forking import YOUNG_OBJECTS
from vorhand.cli import COMMANDS

gc.disable()
for module in ("web.app", "coach.grading", *(f"cli.{command}" for command in COMMANDS)):
    import_module(f"vorhand.{module}")
for module in (
    "tests.support.server_process",
    "bs4.dammit",
    "uvloop",
    "numpy.ma",
    *(f"multiprocessing.{part}" for part in ("synchronize", "popen_forkserver")),
):
    import_module(module)
import_module("vorhand.bots.expert.model").load_model()
# Or each child's collector would copy all of that memory.
gc.freeze()
gc.set_threshold(YOUNG_OBJECTS)
gc.enable()
