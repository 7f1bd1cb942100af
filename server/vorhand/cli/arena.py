"""`vorhand arena`."""

import json
from random import Random
from typing import get_args

import click
from tqdm import tqdm

from vorhand.bots.arena import Part, deals_from, estimate, player_at, rotated_lead
from vorhand.bots.levels import FULL_BUDGET_SECONDS
from vorhand.cli.compile import needing_numba
from vorhand.cli.options import json_option, option
from vorhand_protocol.table import ComputerLevel

LEVELS, PARTS = click.Choice(get_args(ComputerLevel)), get_args(Part)
PART_NAMES = {
    "all": "whole games",
    "bidding": "bidding and declaring only",
    "cards": "card play only",
}


@click.command()
@click.argument("level", type=LEVELS)
@click.argument("rival", type=LEVELS)
@option("--deals", type=click.IntRange(min=2), default=200, help="Each is played three times.")
@option(
    "--part",
    "parts",
    type=click.Choice(PARTS),
    multiple=True,
    default=PARTS,
    help="What LEVEL does itself; it leaves the rest to RIVAL's level.",
)
@option(
    "--budget",
    type=click.FloatRange(0, 60),
    default=FULL_BUDGET_SECONDS,
    help="The expert's seconds for a hard move.",
)
@option("--seed", default=1, help="Picks the deals.")
@json_option
@needing_numba()
def arena(
    level: ComputerLevel,
    rival: ComputerLevel,
    deals: int,
    parts: tuple[Part, ...],
    budget: float,
    seed: int,
    as_json: bool,
) -> None:
    """Measure one level of computer player against two of another.

    LEVEL plays every deal from each position. The result is its lead over the mean of the two
    RIVALs in Seeger-Fabian points a game, with a 95 % interval.
    """
    for part in parts:
        random = Random(seed)
        players = player_at(level, budget, random), player_at(rival, budget, random)
        progress = tqdm(
            deals_from(seed, deals),
            PART_NAMES[part],
            unit="deal",
            mininterval=1,
            delay=2,
            leave=False,
        )
        lead = estimate([rotated_lead(deal, *players, part) for deal in progress])
        facts = {"level": level, "rival": rival, "part": part, "deals": deals}
        found = {"lead": round(lead.mean, 2), "margin": round(lead.margin, 2)}
        click.echo(json.dumps(facts | found) if as_json else f"{PART_NAMES[part]}: {lead}")
