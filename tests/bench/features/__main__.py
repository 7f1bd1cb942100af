"""Features timed through their socket, HTTP or command, at the usual size and at ten times that."""

import asyncio
import tempfile
from collections import defaultdict
from pathlib import Path

from tests.bench.features.commands import commands
from tests.bench.features.history import history
from tests.bench.features.lists import calculator, sheets, standings
from tests.bench.features.tables import beside_experts, lobby, rejoining
from tests.bench.servers import rig

STORES = {"Redis": "Vorhand", "SQLite": "Vorhand, SQLite"}
ON_A_SERVER = (lobby, rejoining, standings, calculator, sheets, history, beside_experts)


async def main():
    print(f"| Feature | {' | '.join(STORES)} |\n|---|--:|--:|")
    for measure in ON_A_SERVER:
        figures = defaultdict(list)
        for name in STORES.values():
            with rig(name) as server:
                async for feature, figure in measure(server):
                    figures[feature].append(figure)
        for feature, by_store in figures.items():
            print(f"| {feature} | {' | '.join(by_store)} |", flush=True)
    print("\n| Command | Time, peak memory |\n|---|--:|")
    with tempfile.TemporaryDirectory() as folder:
        for feature, figure in commands(Path(folder)):
            print(f"| {feature} | {figure} |", flush=True)


asyncio.run(main())
