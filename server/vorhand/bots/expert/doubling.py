"""Kontra, Re and further doublings, by the declarer's chance of winning.

A doubling multiplies the game points alone, so the thresholds hold for every way of scoring.
"""

import numpy as np

from vorhand.bots.expert.chance import reseed
from vorhand.bots.expert.defence import KONTRA_FROM, declarers_chances, describe_defence
from vorhand.bots.expert.evaluator import AFTER_KONTRA, HAND_FEATURES, estimate
from vorhand.bots.expert.evidence import (
    BID,
    GAME,
    KNOWN,
    POSITION,
    SAID,
    TOOK_SKAT,
    VIEWER,
    evidence_in_play,
)
from vorhand.bots.expert.games import KINDS, matadors_in, out_of_game
from vorhand.bots.expert.model import load_model
from vorhand.bots.expert.payoffs import outcome_needed
from vorhand.bots.expert.play_state import OUTCOMES, WON
from vorhand.bots.expert.trials import play_outcomes
from vorhand.bots.expert.worlds import sample_worlds
from vorhand.bots.knowledge import Knowledge
from vorhand.bots.solver.compiling import Floats, Ints
from vorhand.skat.result import Declaration

# The expert doubles if its side's chance is above this. A declarer breaks even at two thirds.
# The networks take only the Kontra into account, so each later call needs a higher chance.
DOUBLES_FROM = {"kontra": KONTRA_FROM, "re": 0.72, "supra": 0.7, "hirsch": 0.92}
_WORLDS = 60


def doubles(knowledge: Knowledge, call: str, seed: int) -> bool:
    view, evidence = knowledge.view, evidence_in_play(knowledge)
    assert view.contract is not None
    if view.proposal is not None and call == "kontra":
        # Against a declarer who has given up there is nothing to lose.
        return True
    if evidence[VIEWER]:
        if view.contract.announced or view.contract.spitze:
            # Such a hand is far stronger than those that the networks have seen declared.
            return False
        return bool(_defenders_view(knowledge, evidence, seed)[:WON].sum() > DOUBLES_FROM[call])
    game, hand, discards = evidence[GAME], evidence[KNOWN], evidence[KNOWN + 3]
    chances, run = np.zeros(OUTCOMES, np.float32), matadors_in(KINDS[game], hand | discards)
    nets = load_model().evaluator
    estimate(nets, game, hand, discards, evidence[POSITION], AFTER_KONTRA, chances)
    needed = outcome_needed(Declaration(view.contract, view.bid, run, view.options.rules))
    return not view.contract.spitze and bool(chances[needed:].sum() > DOUBLES_FROM[call])


def _defenders_view(knowledge: Knowledge, evidence: Ints, seed: int) -> Floats:
    """The declarer's chances by outcome, from the network and from deals played out.

    The network is less noisy, but sees no open cards and was trained only on sound games.
    """
    model, chances = load_model(), np.zeros(OUTCOMES, np.float32)
    reseed(seed)
    worlds, weights = sample_worlds(model, evidence, 2 * _WORLDS, _WORLDS)
    play_outcomes(model.instinct, evidence, worlds, weights, chances)
    if knowledge.view.open_hand is not None:
        return chances
    estimated = np.zeros(OUTCOMES, np.float32)
    game, viewer, declarer = evidence[GAME], evidence[VIEWER], evidence[POSITION]
    hand, position = out_of_game(game, evidence[KNOWN + viewer]), (declarer + viewer) % 3
    took_skat, partners_bid = bool(evidence[TOOK_SKAT]), evidence[SAID + 3 - viewer]
    features = np.zeros(HAND_FEATURES, np.int64)
    describe_defence(
        game, hand, position, declarer, took_skat, evidence[BID], partners_bid, features
    )
    declarers_chances(model.defence, game, features, estimated)
    return (chances + estimated) / 2
