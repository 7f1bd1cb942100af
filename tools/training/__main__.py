"""Fits all networks from nothing, in one run of self-play."""

from pathlib import Path

import click
import numpy as np
from tqdm import trange

from tools.training.learning import Learner, untrained
from tools.training.self_play import Learners, SelfPlay
from vorhand.bots.expert import card_features, evaluator, instinct
from vorhand.bots.expert.chance import reseed
from vorhand.bots.expert.model import MODEL_FILE, Model, save_model

DEALS_PER_STEP, STEPS_PER_REPORT = 128, 250
RATE, WARM_UP_STEPS = 0.003, 50


@click.command()
@click.option("--steps", default=5000, show_default=True, help=f"Of {DEALS_PER_STEP} deals each.")
@click.option("--seed", default=1, show_default=True)
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), default=MODEL_FILE)
def train(steps: int, seed: int, out: Path) -> None:
    """Fit the expert's networks to self-play."""
    reseed(seed)
    random = np.random.default_rng(seed)
    model = Model(
        untrained(instinct.NETWORKS, card_features.SLOTS, random),
        untrained(evaluator.NETWORKS, evaluator.SLOTS, random),
        untrained(evaluator.NETWORKS, evaluator.SLOTS, random),
    )
    learners = Learners(*map(Learner, model))
    self_play = SelfPlay(learners)
    for step in (progress := trange(1, steps + 1, mininterval=10)):
        left = 1 - step / steps
        # Card play first, since the evaluator's estimates rest on it.
        for _ in range(DEALS_PER_STEP):
            self_play.play_deal(card_lessons=0.15 + 0.4 * left, exploration=0.008 + 0.022 * left**2)
        for learner in learners:
            learner.step(RATE * min(step / WARM_UP_STEPS, left + 0.01))
        if step % STEPS_PER_REPORT == 0 or step == steps:
            progress.set_postfix_str(f"lost and won by kind: {self_play.results.tolist()}")
            self_play.results[:] = 0
            save_model(model, out)


if __name__ == "__main__":
    train()
