"""The fitted networks, and the file that holds them."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from vorhand.bots.expert.network import FIRST_FEATURE, aligned
from vorhand.bots.expert.vectors import Nets

MODEL_FILE = Path(__file__).with_name("model.npz")
# The features' weights are kept as multiples of this, which compress well.
_STEP = 4


class Model(NamedTuple):
    # Scores cards to play.
    instinct: Nets
    # Gives a hand's chances of each outcome.
    evaluator: Nets
    # Gives the log-odds that a declarer who names this game holds and discards just these cards.
    habits: Nets
    # Gives the declarer's chances of each outcome from a defender's hand.
    defence: Nets
    # Gives the result to expect of another bidder's game, from the hand of a player who passes.
    yielding: Nets


def save_model(model: Model, file: Path) -> None:
    rounded: dict[str, Any] = {name: nets.copy() for name, nets in model._asdict().items()}
    for nets in rounded.values():
        nets[:, FIRST_FEATURE:] = np.rint(nets[:, FIRST_FEATURE:] / _STEP) * _STEP
    with file.open("wb") as stream:
        np.savez_compressed(stream, **rounded)


@cache
def load_model(file: Path = MODEL_FILE) -> Model:
    with np.load(file) as stored:
        return Model(*(aligned(stored[name]) for name in Model._fields))
