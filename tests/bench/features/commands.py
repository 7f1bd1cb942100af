"""The commands that read files, on fresh random games, and the start of every command."""

import itertools
import random

from tests.bench.features.lists import typed_list
from tests.bench.features.timing import command
from tests.support.rehearsal import Rehearsal, random_turn
from vorhand.cli import COMMANDS
from vorhand.records.writing import record_of

DIFFERENT_GAMES = 1000


def _random_records():
    table, chance = Rehearsal(seed=random.random()), random.Random()
    while True:
        table.deal()
        while table.state.game is not None:
            table.play(random_turn(table.view(table.on_turn()), chance))
        yield record_of(table.state.table.review) + "\n"


def commands(folder):
    records, file = list(itertools.islice(_random_records(), DIFFERENT_GAMES)), folder / "input"
    file.write_text(records[0])
    # The solver is compiled once after installing.
    command("analyse", file)
    for name, sizes in (("replay", (10_000, 100_000)), ("analyse", (100, 1000))):
        for size in sizes:
            file.write_text("".join(itertools.islice(itertools.cycle(records), size)))
            yield f"`{name}`, {size:,} records", command(name, file, "--json")
    for lines in (48, 10_000, 100_000):
        file.write_text(typed_list(lines))
        yield f"`sheet`, {lines:,} lines", command("sheet", file)
    for name in COMMANDS:
        yield f"`{name} --help`", command(name, "--help")
