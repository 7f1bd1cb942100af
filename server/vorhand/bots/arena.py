"""Measuring players against each other, in Seeger-Fabian points a game."""

from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Literal, NamedTuple

from vorhand.bots import levels
from vorhand.bots.seats import knowledge_at
from vorhand.skat.cards import DECK
from vorhand.skat.deal import POSITIONS, deal_out
from vorhand.skat.game import Game
from vorhand.skat.scoring import with_deal
from vorhand.skat.turns import make_move
from vorhand_protocol.game import Deal
from vorhand_protocol.moves import GameMove
from vorhand_protocol.table import ComputerLevel

# Which moves the challenger makes itself; the rival makes the rest for it. "bidding" includes the
# skat and naming the game.
Part = Literal["all", "bidding", "cards"]
Player = Callable[[Game], GameMove]


class Estimate(NamedTuple):
    mean: float
    # Half the width of the 95 % interval.
    margin: float

    def __str__(self) -> str:
        return f"{self.mean:+.1f} ± {self.margin:.1f}"


def estimate(samples: Sequence[float]) -> Estimate:
    return Estimate(fmean(samples), 1.96 * stdev(samples) / sqrt(len(samples)))


def deals_from(seed: int, count: int) -> list[Deal]:
    random = Random(f"deals {seed}")
    return [deal_out(tuple(random.sample(DECK, len(DECK)))) for _ in range(count)]


def player_at(level: ComputerLevel, budget_seconds: float, random: Random) -> Player:
    def move_in(game: Game) -> GameMove:
        assert game.turn is not None
        knowledge, seed = knowledge_at(game, game.turn), random.getrandbits(32)
        return levels.choose(knowledge, level, seed=seed, budget_seconds=budget_seconds)

    return move_in


def list_points(declarer: int | None, score: int) -> list[int]:
    """The Seeger-Fabian points of one game, by position."""
    scores = [score * (position == declarer) for position in POSITIONS]
    standings = with_deal((), POSITIONS, POSITIONS, "game" if score else "passed", scores)
    return [line.total for line in sorted(standings, key=lambda line: line.player)]


def points_in(game: Game) -> list[int]:
    return list_points(game.auction.winner, game.result.score if game.result else 0)


def lead_of(position: int, points: Sequence[int]) -> float:
    """This position's points less the mean of the two others'."""
    return points[position] - (sum(points) - points[position]) / 2


def rotated_lead(deal: Deal, challenger: Player, rival: Player, part: Part) -> float:
    """The challenger's mean lead over two rivals from the three positions, so that luck cancels."""
    leads = []
    for position in POSITIONS:
        game = Game.dealt(deal)
        while game.turn is not None:
            challenged = part in ("all", "cards" if game.stage == "playing" else "bidding")
            player = challenger if challenged and game.turn == position else rival
            game = make_move(game, game.turn, player(game))
        leads.append(lead_of(position, points_in(game)))
    return fmean(leads)
