"""The one way to ask a computer player for a move. Importing this does not load numba."""

from vorhand.bots import player
from vorhand.bots.knowledge import Knowledge
from vorhand_protocol.moves import GameMove
from vorhand_protocol.table import ComputerLevel

# The expert's strength is measured at this budget, so even a busy server never lowers it.
FULL_BUDGET_SECONDS = 0.5
# The club player is the expert without search, plus this much noise in the log-odds of its cards.
# That puts its strength midway between the beginner's and the expert's.
CLUB_SLOPPINESS = 2.0


def choose(
    knowledge: Knowledge,
    level: ComputerLevel,
    *,
    seed: int,
    budget_seconds: float = FULL_BUDGET_SECONDS,
) -> GameMove:
    """The budget is turned into an amount of work, so equal arguments give the same move."""
    if level == "beginner":
        return player.choose(knowledge, stand_in=False)
    from vorhand.bots.expert.calibration import USUAL
    from vorhand.bots.expert.player import advise

    if level == "club":
        return advise(knowledge, seed, 0, USUAL[level], CLUB_SLOPPINESS).move
    return advise(knowledge, seed, budget_seconds, USUAL[level]).move
