"""The commands that read files, on fresh random games, and the start of every command."""

import itertools
import random
import shlex
import sys

from tests.bench.features.lists import list_files, random_records, typed_list
from tests.bench.features.timing import command
from vorhand.cli import COMMANDS


async def commands(folder):
    records, file = random_records(), folder / "input"
    file.write_text(records[0])
    # The solver is compiled once after installing.
    command("analyse", file)
    for name, sizes in (("replay", (10_000, 100_000)), ("analyse", (100, 1000))):
        for size in sizes:
            file.write_text("".join(itertools.islice(itertools.cycle(records), size)))
            yield f"`{name}`, {size:,} records", command(name, file, "--json")
    for lines in (48, 100_000):
        file.write_text(typed_list(lines))
        yield f"`sheet`, {lines:,} lines", command("sheet", file)
    for lines in (1000, 10_000):
        for form, content in list_files(lines).items():
            file.write_bytes(content)
            yield f"`sheet`, {lines:,} lines: {form}", command("sheet", file)
    program = shlex.join([sys.executable, "-m", "tools.arena_player", "beginner"])
    for deals in (20, 200):
        for name, player in (("a level", "beginner"), ("a program", program)):
            options = "--deals", deals, "--part", "all", "--seed", random.randrange(10**6)
            yield f"`arena`, {deals} deals: {name}", command("arena", player, "beginner", *options)
    for name in COMMANDS:
        yield f"`{name} --help`", command(name, "--help")
