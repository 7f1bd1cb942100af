"""What each outcome is worth on a list of three, by the table's rules and way of scoring.

Worth is the declarer's lead: own points less those that each defender gets.
"""

from functools import lru_cache

import numpy as np

from vorhand.bots.expert.games import GAMES
from vorhand.bots.expert.play_state import OUTCOMES
from vorhand.bots.solver.compiling import FloatBlocks, Floats
from vorhand.skat.cards import TOTAL_POINTS, TRUMPS_IN
from vorhand.skat.deal import HAND_SIZE, POSITIONS
from vorhand.skat.result import (
    POINTS_FOR_SCHNEIDER,
    POINTS_TO_WIN,
    SCHNEIDER_AT_MOST,
    Declaration,
    Taken,
    played_out,
)
from vorhand.skat.scoring import GAME_BONUS, LOSS_BONUS
from vorhand_protocol.game import Contract
from vorhand_protocol.house_rules import ISKO, HouseRules, Scoring

FORBIDDEN = -10_000.0
MATADORS = len(TRUMPS_IN["clubs"]) + 1
# The declarer's points and tricks in an example of each outcome.
_EXAMPLES = (
    (SCHNEIDER_AT_MOST, 3),
    (POINTS_TO_WIN - 1, 5),
    (POINTS_TO_WIN, 5),
    (POINTS_FOR_SCHNEIDER, 7),
    (TOTAL_POINTS, HAND_SIZE),
)
_NULL_EXAMPLES = ((0, 1), (0, 1), (0, 0), (0, 0), (0, 0))


def bonuses_in(scoring: Scoring) -> tuple[int, int]:
    """What a won game adds to the declarer's lead beyond its points, and what a lost one takes."""
    if scoring in ("plain", "bierlachs"):
        return 0, 0
    return GAME_BONUS, GAME_BONUS + LOSS_BONUS // len(POSITIONS)


def lead_from(score: int, scoring: Scoring = "seeger-fabian") -> int:
    """The declarer's lead from a game's signed points."""
    won, lost = bonuses_in(scoring)
    return score + won if score > 0 else score - lost


@lru_cache(maxsize=16_384)
def payoffs_of(declared: Declaration, scoring: Scoring = "seeger-fabian") -> Floats:
    """The declarer's lead in list points, by outcome."""
    contract = declared.contract
    if contract.game == "null" and declared.counted().value < declared.bid:
        return np.full(OUTCOMES, FORBIDDEN, np.float32)
    return np.array([lead_from(score, scoring) for score in scores_of(declared)], np.float32)


def scores_of(declared: Declaration) -> list[int]:
    """The declarer's game points, by outcome."""
    contract = declared.contract
    results = (
        played_out(declared, Taken(points, tricks, TOTAL_POINTS - points, HAND_SIZE - tricks))
        for points, tricks in (_NULL_EXAMPLES if contract.game == "null" else _EXAMPLES)
    )
    return [result.score for result in results]


def outcome_needed(declared: Declaration) -> int:
    """The least outcome that wins, or OUTCOMES if the bid is out of reach."""
    return int((payoffs_of(declared) < 0).sum())


@lru_cache(maxsize=512)
def payoff_table(
    bid: int, *, hand: bool, rules: HouseRules = ISKO, scoring: Scoring = "seeger-fabian"
) -> FloatBlocks:
    """By game, matadors and outcome, with nothing announced."""
    contracts = [Contract(plain.game, hand, ouvert=plain.ouvert) for plain in GAMES]
    return np.array(
        [
            [payoffs_of(Declaration(c, bid, run, rules), scoring) for run in range(MATADORS)]
            for c in contracts
        ]
    )
