"""Measuring players against each other, in list points a game."""

from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from msgspec.structs import replace

from vorhand.bots import levels
from vorhand.bots.seats import knowledge_at
from vorhand.skat.cards import DECK
from vorhand.skat.deal import POSITIONS, deal_out
from vorhand.skat.game import Game
from vorhand.skat.scoring import with_deal
from vorhand_protocol.game import Deal
from vorhand_protocol.house_rules import Scoring
from vorhand_protocol.moves import GameMove
from vorhand_protocol.table import ComputerLevel, RowKind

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
    """The player is shown no offers, so it never claims or concedes a game."""

    def move_in(game: Game) -> GameMove:
        assert game.turn is not None
        knowledge, seed = knowledge_at(game, game.turn), random.getrandbits(32)
        knowledge = replace(knowledge, view=replace(knowledge.view, offers=()))
        return levels.choose(knowledge, level, seed=seed, budget_seconds=budget_seconds)

    return move_in


def list_points(declarer: int | None, score: int) -> list[int]:
    """The Seeger-Fabian points of one game, by position."""
    scores = [score * (position == declarer) for position in POSITIONS]
    return _on_the_list("game" if score else "passed", scores, "seeger-fabian")


def points_in(game: Game, scoring: Scoring = "seeger-fabian") -> list[int]:
    if game.ramsch_result:
        return _on_the_list("ramsch", game.ramsch_result.scores, scoring)
    if game.result is None:
        return [0 for _ in POSITIONS]
    scores = [game.result.score * (position == game.declarer) for position in POSITIONS]
    return _on_the_list("game", scores, scoring)


def _on_the_list(kind: RowKind, scores: Sequence[int], scoring: Scoring) -> list[int]:
    standings = with_deal((), POSITIONS, POSITIONS, kind, scores, scoring)
    return [line.total for line in sorted(standings, key=lambda line: line.player)]


def lead_of(position: int, points: Sequence[int]) -> float:
    """This position's points less the mean of the two others'."""
    return points[position] - (sum(points) - points[position]) / 2
