"""The solver's speed, in CPU time: `python -m tests.bench.solver [--peer FILE]`."""

import importlib.util
import sys
from random import Random
from statistics import fmean, median
from time import process_time

import click

from vorhand.bots.arena import deals_from, player_at
from vorhand.bots.solver.bits import TRUMPS, kind_of, mask_of
from vorhand.bots.solver.solving import OpenPosition, Solver
from vorhand.coach.analysis import analyse
from vorhand.skat.game import Game
from vorhand.skat.turns import make_move


def finished_games(count):
    """Suit games and grands among beginners."""
    player, games = player_at("beginner", 0, Random(0)), []
    for deal in deals_from(7, 2 * count):
        game = Game.dealt(deal)
        while game.turn is not None:
            game = make_move(game, game.turn, player(game))
        if game.contract and game.contract.game != "null":
            games.append(game)
    return games[:count]


def timed(function, *arguments):
    start = process_time()
    return function(*arguments), process_time() - start


def ours(game):
    position = OpenPosition(game.contract.game, game.opening_hands, game.declarer, 0)
    return timed(lambda: Solver().points(position))


def peer_from(path):
    """A module with `table()` and `exact(table, hands, leader, trick, trumps)` in our layout."""
    spec = importlib.util.spec_from_file_location("peer", path)
    peer = sys.modules["peer"] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(peer)

    def theirs(game):
        name, declarer = game.contract.game, game.declarer
        hands = [mask_of(name, game.opening_hands[(declarer + step) % 3]) for step in range(3)]
        return timed(
            lambda: peer.exact(peer.table(), hands, -declarer % 3, (), int(TRUMPS[kind_of(name)]))
        )

    return theirs


def report(name, seconds):
    print(f"{name}: median {1e3 * median(seconds):.1f} ms, mean {1e3 * fmean(seconds):.1f} ms")


@click.command()
@click.option("--games", "count", default=200)
@click.option("--peer", type=click.Path(exists=True), help="Another solver, to run by turns.")
def main(count, peer):
    games = finished_games(count)
    solvers = {"first lead": ours} | ({"first lead, peer": peer_from(peer)} if peer else {})
    runs = [[solve(game) for solve in solvers.values()] for game in games]
    assert all(len({value for value, _ in run}) == 1 for run in runs), "the solvers disagree"
    for index, name in enumerate(solvers):
        report(name, [run[index][1] for run in runs])
    report("whole analysis", [timed(analyse, game)[1] for game in games])


if __name__ == "__main__":
    main()
