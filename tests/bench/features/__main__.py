"""Features timed through their socket, HTTP, page or command, at the usual size and tenfold."""

import asyncio
import tempfile
from collections import defaultdict
from pathlib import Path

import click

from tests.bench.features.commands import commands
from tests.bench.features.exercises import exercises
from tests.bench.features.first_hint import first_hint
from tests.bench.features.grades import grades
from tests.bench.features.groups import groups
from tests.bench.features.history import history
from tests.bench.features.lists import calculator, records, sheets
from tests.bench.features.offline import offline
from tests.bench.features.operating import operating
from tests.bench.features.rooms import tournaments
from tests.bench.features.tables import beside_experts, rejoining
from tests.bench.features.tries import tries
from tests.bench.servers import rig

STORES = {"Redis": "Vorhand", "SQLite": "Vorhand, SQLite"}
ON_A_SERVER = (
    operating,
    rejoining,
    tournaments,
    tries,
    calculator,
    sheets,
    offline,
    records,
    grades,
    history,
    groups,
    exercises,
    beside_experts,
)
IN_A_FOLDER = (commands, first_hint)


async def measure_all(only):
    def chosen(measures):
        return [each for each in measures if not only or each.__name__ in only]

    print(f"| Feature | {' | '.join(STORES)} |\n|---|--:|--:|")
    for measure in chosen(ON_A_SERVER):
        figures = defaultdict(list)
        for name in STORES.values():
            with rig(name) as server:
                async for feature, figure in measure(server):
                    figures[feature].append(figure)
        for feature, by_store in figures.items():
            print(f"| {feature} | {' | '.join(by_store)} |", flush=True)
    print("\n| Command | Time, peak memory |\n|---|--:|")
    for measure in chosen(IN_A_FOLDER):
        with tempfile.TemporaryDirectory() as folder:
            async for feature, figure in measure(Path(folder)):
                print(f"| {feature} | {figure} |", flush=True)


@click.command()
@click.argument(
    "only", nargs=-1, type=click.Choice([each.__name__ for each in (*ON_A_SERVER, *IN_A_FOLDER)])
)
def main(only):
    """Prints wall times, with CPU times in brackets. Name parts to run only those."""
    asyncio.run(measure_all(only))


if __name__ == "__main__":
    main()
