"""Whole games against two of Debian's XSkat: `python -m tests.bench.xskat.benchmark`.

Needs the packages xskat, libx11-dev and gcc.
"""

from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import fmean, quantiles
from tempfile import TemporaryDirectory
from time import process_time
from typing import get_args

import click
from tqdm import tqdm

from tests.bench.xskat.program import Window, own_position, points_among_xskats
from tests.bench.xskat.seat import Seat
from vorhand.bots.arena import deals_from, estimate, lead_of, player_at, points_in
from vorhand.bots.levels import FULL_BUDGET_SECONDS
from vorhand.skat.game import Game
from vorhand_protocol.table import ComputerLevel


def games_against_xskat(deals, player, folder):
    with closing(Window(deals, folder)) as window:
        for number, deal in enumerate(deals):
            yield Seat(window, deal, own_position(number)).play(player)


def report(games, baselines):
    positions = [own_position(number) for number in range(len(games))]
    points = [points_in(game) for game in games]
    leads = list(map(lead_of, positions, points))
    own = fmean(each[position] for position, each in zip(positions, points, strict=True))
    print(f"{len(games)} deals: {own:.1f} points a game, each XSkat {own - fmean(leads):.1f}")
    print(f"lead: {estimate(leads)}")
    # XSkat's lead over itself is zero on average, so taking half of it off removes only luck.
    luck = [lead / 2 for lead in map(lead_of, positions, baselines)]
    corrected = [lead - fortune for lead, fortune in zip(leads, luck, strict=False)]
    print(f"lead corrected for the deals' luck: {estimate(corrected)}")
    played, won = Counter(), Counter()
    for position, game in zip(positions, games, strict=True):
        if game.result:
            contract = game.contract
            kind = contract.game if contract.game in ("grand", "null") else "suit"
            ours = ("declared", f"declared {kind}", *["declared hand"] * contract.hand)
            for name in ours if game.declarer == position else ("XSkat declared",):
                played[name] += 1
                won[name] += game.result.score > 0
    for name, count in sorted(played.items()):
        print(f"{name}: {count}, won {won[name] / count:.1%}")


@click.command()
@click.option("--level", type=click.Choice(get_args(ComputerLevel)), default="expert")
@click.option("--deals", "count", default=1500)
@click.option("--seed", default=2027, help="Seeds under 100 are for tuning.")
@click.option("--budget", default=FULL_BUDGET_SECONDS)
@click.option("--report-every", default=500)
def main(level, count, seed, budget, report_every):
    deals, player, seconds = deals_from(seed, count), player_at(level, budget, Random(0)), []
    # Loading the compiled code is no part of a move.
    player(Game.dealt(deals[0]))

    def timed(game):
        start = process_time()
        move = player(game)
        seconds.append(process_time() - start)
        return move

    with TemporaryDirectory() as name:
        baselines, games = points_among_xskats(deals, Path(name)), []
        for game in tqdm(
            games_against_xskat(deals, timed, Path(name)), total=count, mininterval=10
        ):
            games.append(game)
            if len(games) % report_every == 0 or len(games) == count:
                report(games, baselines)
                mean, p99, most = fmean(seconds), quantiles(seconds, n=100)[-1], max(seconds)
                print(f"CPU s a move: mean {mean:.3f}, p99 {p99:.3f}, most {most:.3f}", flush=True)


if __name__ == "__main__":
    main()
