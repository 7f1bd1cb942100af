"""`python -m tests.faults.run`"""

import shutil

import click

from tests.faults.faults import KINDS, LARGEST_DISK_MIB, kinds_for
from tests.faults.harness import play_through, run_as_command
from tests.faults.rooms import Rooms
from tests.faults.schedule import Schedule
from tests.faults.stage import TOPOLOGIES, Stage
from tests.faults.tables import Tables
from tests.faults.witness import UNROUTED


@click.command(context_settings={"show_default": True})
@click.option("--seed", default=1, help="Fixes the faults and the tables, but not their timing.")
@click.option("--tables", default=100, help="At once. A finished one is replaced.")
@click.option("--rooms", default=0, help="So many tournaments at once, in place of tables.")
@click.option("--faults", default=70)
@click.option("--topology", type=click.Choice(list(TOPOLOGIES)), default="single")
@click.option("--servers", default=3, help="Processes behind the balancer.")
@click.option("--unrouted", default=UNROUTED, help="The share of clients that go to any server.")
@click.option("--rate", default=150, help="Moves a second at all tables together, at most.")
@click.option("--tell-first", is_flag=True, help="Acknowledge before storing. This must fail.")
@click.option("--min-replicas", type=int, help="Waive the safeguard. With 0 this must fail.")
@click.option("--only", type=click.Choice([kind.name for kind in KINDS]), multiple=True)
@click.option(
    "--disk",
    type=click.Path(exists=True, file_okay=False),
    help="A small file system to put the store on and to fill. Else file sizes are limited.",
)
def main(seed, tables, rooms, faults, topology, servers, unrouted, rate, only, **setup):
    """Play through faults, then check that nothing is lost, doubled, forked or stuck."""
    if setup["disk"] and shutil.disk_usage(setup["disk"]).total > LARGEST_DISK_MIB * 2**20:
        raise click.UsageError(
            f"--disk will be filled, and may have {LARGEST_DISK_MIB} MiB at most."
        )
    kinds = [kind for kind in kinds_for(topology) if not only or kind.name in only]
    run_as_command(
        lambda folder: play_through(
            Stage(folder, topology, servers, **setup),
            (Rooms if rooms else Tables)(rooms or tables, rate, seed, unrouted=unrouted),
            Schedule(kinds, faults, seed),
        )
    )


if __name__ == "__main__":
    main()
