"""`python -m tests.faults.run`"""

import click

from tests.faults.faults import kinds_for
from tests.faults.harness import play_through, run_as_command
from tests.faults.rooms import Rooms
from tests.faults.schedule import Schedule
from tests.faults.stage import TOPOLOGIES, Stage
from tests.faults.tables import Tables


@click.command(context_settings={"show_default": True})
@click.option("--seed", default=1, help="Fixes the faults and the tables, but not their timing.")
@click.option("--tables", default=100, help="At once. A finished one is replaced.")
@click.option("--rooms", default=0, help="So many tournaments at once, in place of tables.")
@click.option("--faults", default=70)
@click.option("--topology", type=click.Choice(list(TOPOLOGIES)), default="single")
@click.option("--servers", default=3, help="Processes behind the balancer.")
@click.option("--rate", default=150, help="Moves a second at all tables together, at most.")
@click.option("--tell-first", is_flag=True, help="Acknowledge before storing. This must fail.")
def main(seed, tables, rooms, faults, topology, servers, rate, tell_first):
    """Play through faults, then check that nothing is lost, doubled, forked or stuck."""
    run_as_command(
        lambda folder: play_through(
            Stage(folder, topology, servers, tell_first=tell_first),
            Rooms(rooms, rate, seed) if rooms else Tables(tables, rate, seed),
            Schedule(kinds_for(topology), faults, seed),
        )
    )


if __name__ == "__main__":
    main()
