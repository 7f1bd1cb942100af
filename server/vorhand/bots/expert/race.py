"""Which of several cards is best, from trials that are spent only where the answer is open."""

from math import erfc, exp, pi, sqrt

import numpy as np

from vorhand.bots.expert.trials import MEASURES, REWARD, WINS
from vorhand.bots.solver.compiling import FloatBlocks, Floats, IntRows, Ints

# The error of instinct's estimate of the gap between two cards is the sum of three terms: a
# constant, one that grows as the game's result gets less certain, and a share of the gap.
DOUBT, DOUBT_IF_OPEN, DOUBT_OF_GAP = 0.02, 0.25, 0.6
# Sampled worlds are correlated, so this many count as one independent trial.
_WORLDS_PER_TRIAL = 1.7
# A card leaves the race when knowing its true reward would gain less than this on average.
WORTH_KNOWING = 0.0008
# The sample may miss rare worlds in which the card decides the game. So the variance assumes some
# such worlds: a constant number, and more if the game's result is uncertain.
_UNSEEN_SWINGS, _UNSEEN_IF_OPEN = 0.05, 3.0


class Race:
    """`priors` are the rewards by instinct. `side` is 1 for the declarer, and else -1."""

    def __init__(self, priors: Floats, side: int) -> None:
        self._priors, self._side = priors, side
        # Results are by measure, world and card. A weight is 0 where the card was not tried.
        self._results = np.zeros((MEASURES, 0, len(priors)), np.float32)
        self._weights = np.zeros((0, len(priors)), np.float32)
        self._worlds = np.zeros((0, 4), np.int64)
        self._leader = int(priors.argmax())
        self.running: Ints = np.arange(len(priors))
        # Each card's expected reward for the side on turn, relative to the leading card's.
        self.merits = priors - priors.max()
        self.worlds = 0

    def add(self, cards: Ints, results: FloatBlocks, weights: Floats, worlds: IntRows) -> None:
        """Adds these cards' results in more worlds. A weight is how often its world was drawn."""
        spread = np.zeros((MEASURES, len(worlds), len(self._priors)), np.float32)
        counted = np.zeros(spread.shape[1:], np.float32)
        spread[:, :, cards], counted[:, cards] = results, weights[:, None]
        self._results = np.concatenate([self._results, spread], axis=1)
        self._weights = np.concatenate([self._weights, counted])
        self._worlds = np.concatenate([self._worlds, worlds])
        self.worlds += round(weights.sum())
        self._leader = int(cards[self._against_leader()[0][cards].argmax()])
        gaps, errors = self._against_leader()
        self.merits = gaps
        self.running = np.array(
            [c for c in cards if c == self._leader or _gain(gaps[c], errors[c]) > WORTH_KNOWING]
        )

    def means(self, measure: int) -> Floats:
        """Each card's mean: the leader's mean, plus the card's gap in the worlds that tried it."""
        results, weights = self._results[measure], self._weights
        leaders = results[:, self._leader, None]
        gaps = (weights * (results - leaders)).sum(axis=0) / weights.sum(axis=0)
        means: Floats = gaps + np.average(leaders[:, 0], weights=weights[:, self._leader])
        return means

    def sample(self) -> tuple[IntRows, Floats]:
        """All worlds, and their weights."""
        return self._worlds, np.ascontiguousarray(self._weights[:, self._leader])

    def _against_leader(self) -> tuple[Floats, Floats]:
        """Each card's gap in reward and its standard error, from its prior and its trials."""
        rewards, weights = self._side * self._results[REWARD], self._weights
        gaps, trials = rewards - rewards[:, self._leader, None], weights.sum(axis=0)
        mean = (weights * gaps).sum(axis=0) / trials
        chance = self.means(WINS)[self._leader]
        openness = chance * (1 - chance)
        swings = _UNSEEN_SWINGS + _UNSEEN_IF_OPEN * openness
        by_trials = (
            trials**2 / _WORLDS_PER_TRIAL / ((weights * (gaps - mean) ** 2).sum(axis=0) + swings)
        )
        prior = self._priors - self._priors[self._leader]
        by_prior = (DOUBT + DOUBT_IF_OPEN * openness + DOUBT_OF_GAP * abs(prior)) ** -2
        precision = by_trials + by_prior
        return (by_trials * mean + by_prior * prior) / precision, precision**-0.5


def _gain(gap: float, error: float) -> float:
    """The mean of a normal variable's positive part."""
    z = gap / error
    return error * exp(-z * z / 2) / sqrt(2 * pi) + gap * erfc(-z / sqrt(2)) / 2
