"""What a move costs at three loads, on Vorhand and on Colyseus with and without storing."""

import statistics
from collections import defaultdict
from pathlib import Path

import click
from tqdm import tqdm

from tests.bench.servers import COLYSEUS, STORING_COLYSEUS, US, rig
from vorhand.hosting.tables.storage import FOLD_AFTER_MS

TABLES = 300
WARM_UP = 3
# Moves a second. Saturated comes first, since it brings the tables out of step.
LOADS = {"saturated": None, "at 5,000 a second": 5000, "at 500 a second": 500}
# Moves per CPU-second against each peer, in the order of the loads.
TARGETS = {STORING_COLYSEUS: (1.6, 2, 2), COLYSEUS: (1, 1, None)}
LONGEST_P99, MOST_KB_A_DEAL = 25, 20
FELL_BEHIND = "a server fell behind", None


def cost(name, seconds, checkout=None, *, with_folding=False):
    label = str(checkout or name)
    # Games are folded some time after they end, so each load must have run that long before.
    folding_takes = FOLD_AFTER_MS / 1000 if with_folding and label == US else 0
    with rig(name, checkout=checkout) as server:
        server.drive("open", count=TABLES)
        server.drive("play", seconds=WARM_UP)
        for load, rate in LOADS.items():
            if folding_takes:
                server.drive("play", seconds=folding_takes + 2 * WARM_UP, rate=rate)
            microseconds, p99 = server.cost_of_a_move(folding_takes or seconds, rate)
            yield (label, load), microseconds
            yield (label, load, "p99"), p99
        if name == US:
            yield (label, "KB a deal"), server.drive("bytesADeal") / 1000


def medians_of(runs):
    samples = defaultdict(list)
    for run in tqdm(runs, disable=None, leave=False):
        for measure, figure in run:
            samples[measure].append(figure)
    return {key: None if None in each else statistics.median(each) for key, each in samples.items()}


def times(m, peer, load, target):
    if None in (m[peer, load], m[US, load]):
        return FELL_BEHIND
    ratio = m[peer, load] / m[US, load]
    return f"{ratio:.2f}×", target and (f"≥ {target}×", ratio >= target)


def at_most(figure, limit, unit):
    if figure is None:
        return FELL_BEHIND
    return f"{figure:.3g}{unit}", (f"≤ {limit}{unit}", figure <= limit)


def report_loads(m, names, targets):
    """Each line: the measure, its figure, and whether that reaches the target."""
    for name in names:
        costs = (m[name, load] for load in LOADS)
        figures = " / ".join("cannot" if each is None else f"{each:.0f} µs" for each in costs)
        yield f"CPU a move, {' / '.join(LOADS)}: {name}", figures, None
    for peer, by_load in targets.items():
        for load, target in zip(LOADS, by_load, strict=True):
            yield f"Moves per CPU-second against {peer}, {load}", *times(m, peer, load, target)
    for load in (load for load, rate in LOADS.items() if rate):
        yield (
            f"A move to all seats at p99, {load}",
            *at_most(m[US, load, "p99"], LONGEST_P99, " ms"),
        )
    yield "Bytes to three seats for a deal", *at_most(m[US, "KB a deal"], MOST_KB_A_DEAL, " KB")


def print_table(lines):
    print("| Measure | Figure | Target |\n|---|--:|---|")
    for measure, figure, target in lines:
        verdict = f"{target[0]}: {'met' if target[1] else '**missed**'}" if target else ""
        print(f"| {measure} | {figure} | {verdict} |")


@click.command(context_settings={"show_default": True})
@click.option("--repeats", default=3, help="Each figure is the median of so many runs.")
@click.option("--seconds", default=4, help="Of each measurement.")
@click.option(
    "--checkout",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    help="Another checkout of Vorhand, with its .venv, to measure in turn with the others.",
)
@click.option("--with-folding", is_flag=True, help="Play until folding counts: 5 minutes a run.")
def main(repeats, seconds, checkout, with_folding):
    servers, targets = [(US, None), *((peer, None) for peer in TARGETS)], dict(TARGETS)
    if checkout:
        servers.insert(1, (US, checkout))
        targets[str(checkout)] = (1, 1, 1)
    runs = [
        cost(name, seconds, folder, with_folding=with_folding)
        for _ in range(repeats)
        for name, folder in servers
    ]
    print_table(report_loads(medians_of(runs), (US, *targets), targets))


if __name__ == "__main__":
    main()
