"""Times a sheet's edits, export and import: `python -m tests.sheets.measure`."""

import time

from msgspec import msgpack

from tests.sheets.keeping import PUB, Keeper, game
from vorhand.records.list_export import export_list
from vorhand.records.list_import import import_list
from vorhand.tables.sheets.ledger import Ledger
from vorhand_protocol.sheet import MAX_LINES
from vorhand_protocol.view import Player


def milliseconds(work):
    """The best of five, in CPU time, since a busy machine only ever adds."""
    times = []
    for _ in range(5):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return f"{min(times) * 1000:.2f} ms"


def measure(lines):
    keeper, players = Keeper(4, rules=PUB), [Player(name, False) for name in "NESW"]
    for number in range(lines):
        keeper.write(game((number + 1) % 4, outcome="won" if number % 5 else "lost"))
    ledger = keeper.ledger
    file = export_list(ledger.rows, players, "plain").encode()
    stored = msgpack.encode(ledger.sheet)
    steps = {
        "write the last line": lambda: keeper.write(game(lines % 4), number=lines).view,
        "correct the first line": lambda: keeper.write(game(1), number=1).view,
        "export": lambda: export_list(ledger.rows, players, "plain"),
        "import and total": lambda: Ledger(import_list(file, "plain").sheet),
    }
    print(f"{lines:,} lines: CSV {len(file):,} bytes, checkpoint {len(stored):,} bytes")
    for name, work in steps.items():
        print(f"  {name}: {milliseconds(work)}")


if __name__ == "__main__":
    for size in (48, MAX_LINES):
        measure(size)
