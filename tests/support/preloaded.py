"""What the forked children of tests have loaded already."""

import gc
from importlib import import_module

from vorhand.cli import COMMANDS

gc.disable()
for module in ("web.app", "coach.grading", *(f"cli.{command}" for command in COMMANDS)):
    import_module(f"vorhand.{module}")
for module in (
    "tests.support.server_process",
    "bs4.dammit",
    "uvloop",
    "multiprocessing.synchronize",
):
    import_module(module)
import_module("vorhand.bots.expert.model").load_model()
# Or each child's collector would copy all of that memory.
gc.freeze()
gc.enable()
