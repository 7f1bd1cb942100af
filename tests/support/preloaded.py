"""What the forked children of tests have imported already."""

import gc
from importlib import import_module

from vorhand.cli import COMMANDS

for module in ("web.app", "coach.grading", *(f"cli.{command}" for command in COMMANDS)):
    import_module(f"vorhand.{module}")
# Or each child's collector would copy all of that memory.
gc.freeze()
