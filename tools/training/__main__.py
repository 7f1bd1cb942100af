"""Fits all networks in one run of self-play on two cores, which can be stopped and resumed."""

from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import click
import numpy as np
from tqdm import trange

from tools.training.learning import Learner, grow, untrained
from tools.training.self_play import Learners, SelfPlay
from vorhand.bots.expert import card_features, evaluator, instinct
from vorhand.bots.expert.model import MODEL_FILE, Model, save_model
from vorhand.bots.solver.compiling import IntRows

DEALS_PER_STEP, STEPS_PER_CHECKPOINT = 768, 100
RATE, WARM_UP_STEPS = 0.003, 50
_FILE = click.Path(dir_okay=False, path_type=Path)
_KEPT = ("nets", "weights", "mean", "square")
# The integer that stands for 1 in the networks of 0.1.0.
_RELEASED_ONE = 128
# A global, so that the second process inherits it and nothing is copied.
_self_play: list[SelfPlay] = []


@click.command()
@click.option("--steps", default=2700, show_default=True, help=f"Of {DEALS_PER_STEP} deals each.")
@click.option("--seed", default=1, show_default=True)
@click.option(
    "--start", type=click.Path(exists=True, dir_okay=False), help="The model.npz of 0.1.0."
)
@click.option("--checkpoint", type=_FILE, help="Keeps the run in this file, and goes on from it.")
@click.option("--out", type=_FILE, default=MODEL_FILE)
def train(steps: int, seed: int, start: str | None, checkpoint: Path | None, out: Path) -> None:
    """Fit the expert's networks to self-play."""
    learners = _first_learners(seed, start)
    done = _resume(learners, checkpoint) if checkpoint and checkpoint.exists() else 0
    _self_play[:] = [SelfPlay(learners)]
    results = np.zeros((3, 2), np.int64)
    with ProcessPoolExecutor(1, get_context("fork")) as second:
        for step in (progress := trange(done + 1, steps + 1, mininterval=10)):
            left = 1 - step / steps
            # Card play first, since the other networks' estimates rest on it.
            card_share, exploration = min(0.5 + 5 * left, 1), 0.006 + 0.008 * left
            half = (seed << 20 | step, DEALS_PER_STEP // 2, card_share, exploration)
            other_half = second.submit(_play, 1, *half)
            results += _play(0, *half) + other_half.result()
            for learner in learners:
                learner.step(RATE * min(step / WARM_UP_STEPS, left + 0.01))
            if step % STEPS_PER_CHECKPOINT == 0 or step == steps:
                progress.set_postfix_str(f"lost and won by kind: {results.tolist()}")
                results[:] = 0
                if checkpoint:
                    _save_checkpoint(learners, step, checkpoint)
    save_model(Model(*(learner.nets for learner in learners)), out)


def _play(process: int, seed: int, deals: int, card_share: float, exploration: float) -> IntRows:
    return _self_play[0].play(process, seed, deals, card_share, exploration)


def _first_learners(seed: int, start: str | None) -> Learners:
    random = np.random.default_rng(seed)
    weights = {"instinct": untrained(instinct.NETWORKS, card_features.SLOTS, random)} | {
        name: untrained(evaluator.NETWORKS, evaluator.SLOTS, random) for name in Model._fields[1:]
    }
    if start:
        with np.load(start) as released:
            for name in released:
                grow(weights[name], released[name] / np.float32(_RELEASED_ONE))
    return Learners(*map(Learner, weights.values()))


def _save_checkpoint(learners: Learners, step: int, checkpoint: Path) -> None:
    arrays: dict[str, Any] = {
        f"{name} {part}": getattr(learner, part)
        for name, learner in learners._asdict().items()
        for part in _KEPT
    }
    unfinished = checkpoint.with_suffix(".unfinished")
    with unfinished.open("wb") as stream:
        np.savez(stream, step=step, **arrays)
    unfinished.replace(checkpoint)


def _resume(learners: Learners, checkpoint: Path) -> int:
    with np.load(checkpoint) as kept:
        for name, learner in learners._asdict().items():
            for part in _KEPT:
                getattr(learner, part)[:] = kept[f"{name} {part}"]
        return int(kept["step"])


if __name__ == "__main__":
    train()
