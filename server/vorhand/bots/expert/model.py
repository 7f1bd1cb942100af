"""The fitted networks, and the file that holds them."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from vorhand.bots.solver.compiling import FloatBlocks

MODEL_FILE = Path(__file__).with_name("model.npz")
# Weights rounded to this step compress well.
_STEP = np.float32(1 / 128)


class Model(NamedTuple):
    # Scores cards to play.
    instinct: FloatBlocks
    # Gives a hand's chances of each outcome.
    evaluator: FloatBlocks
    # Gives the log-odds that a declarer who names this game holds and discards just these cards.
    habits: FloatBlocks


def save_model(model: Model, file: Path) -> None:
    instinct, evaluator, habits = (np.round(nets / _STEP).astype(np.int16) for nets in model)
    with file.open("wb") as stream:
        np.savez_compressed(stream, instinct=instinct, evaluator=evaluator, habits=habits)


@cache
def load_model(file: Path = MODEL_FILE) -> Model:
    with np.load(file) as stored:
        return Model(*(stored[name] * _STEP for name in Model._fields))
