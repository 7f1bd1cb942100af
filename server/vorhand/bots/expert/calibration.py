"""Adjusts chances, which assume that all play by instinct, to the real players (the company).

All shifts are in log-odds, and in the declarer's favour.
"""

from typing import NamedTuple

import numpy as np

from vorhand.bots.solver.compiling import Floats


class Company(NamedTuple):
    """The shifts for the player's own game, and for another's game after the player has passed."""

    # The first applies before the skat is picked up, the second once the ten cards are settled.
    before_skat: float
    game: float
    others_game: float
    # How far the others' cards stray from instinct's when a deal is played out.
    others_sloppiness: float = 0.0


# Used for hints and shown figures. Search helps the defenders more than the declarer, and the best
# of several estimates looks too good. Fitted with `python -m tests.bench.chances`.
EXPERTS = Company(-0.1, -0.2, -0.2)
# For a computer's own moves, by its level. Most players defend far worse than instinct does.
USUAL = {"club": Company(0.4, 0.3, 0), "expert": Company(1.0, 0.85, 0, 3.0)}


def in_play(chances: Floats, plays: int, *, is_declarer: bool) -> Floats:
    """The declarer's chances among experts, from one side's search after this many cards."""
    if is_declarer:
        # The fewer cards are left, the more a defender's search adds to instinct.
        return shifted(chances, max(-0.3 - 0.04 * plays, -0.9))
    # Defenders know less of the declarer's hand than their sampled deals suggest.
    wins, losses = (each.clip(0, 1) ** np.float32(0.8) for each in (chances, 1 - chances))
    return shifted(wins / (wins + losses), 0.15)


def shifted(chances: Floats, shift: float) -> Floats:
    chances = chances.clip(0, 1)
    raised = chances * np.float32(np.exp(shift))
    return raised / (raised + 1 - chances)


def shifted_outcomes(chances: Floats, shift: float) -> Floats:
    """The last axis has the outcomes. The chance of reaching each of them is shifted."""
    reaching = shifted(chances[..., ::-1].cumsum(axis=-1), shift)
    return np.diff(reaching, prepend=np.float32(0))[..., ::-1]
