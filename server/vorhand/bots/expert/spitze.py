"""Announcing a Spitze, when playing the game out with and without it says that it pays."""

import numpy as np
from msgspec.structs import replace

from vorhand.bots.expert.chance import reseed
from vorhand.bots.expert.evidence import evidence_for
from vorhand.bots.expert.model import load_model
from vorhand.bots.expert.payoffs import MATADORS, payoffs_of
from vorhand.bots.expert.play_state import LOST, OUTCOMES, WON
from vorhand.bots.expert.trials import play_results
from vorhand.bots.expert.worlds import sample_worlds
from vorhand.skat.cards import TRUMPS_IN
from vorhand.skat.result import Declaration
from vorhand_protocol.moves import Declare
from vorhand_protocol.view import View

WORLDS = 150
# Instinct's defenders ignore the Spitze. To make up for that, the chance of losing one is about
# doubled, and this much is added.
FOILED = 0.01


def with_spitze(view: View, move: Declare, seed: int) -> Declare:
    contract, rules = move.contract, view.options.rules
    kept = tuple(card for card in view.hand if card not in move.discards)
    if not rules.spitze or contract.game == "null" or TRUMPS_IN[contract.game][-1] not in kept:
        return move
    model, plain = load_model(), evidence_for(view, contract, kept, move.discards)
    reseed(seed)
    worlds, weights = sample_worlds(model, plain, 2 * WORLDS, WORLDS)

    def worth(move: Declare) -> float:
        evidence = evidence_for(view, move.contract, kept, move.discards)
        chances = np.zeros((MATADORS, OUTCOMES), np.float32)
        play_results(model.instinct, evidence, worlds, weights, chances)
        foiled = min(FOILED + chances[:, :WON].sum(), 1) * move.contract.spitze * chances
        chances -= foiled
        chances[:, LOST] += foiled.sum(axis=1)
        declared = (Declaration(move.contract, view.bid, run, rules) for run in range(MATADORS))
        return float((chances * [payoffs_of(d, view.options.scoring) for d in declared]).sum())

    return max(move, replace(move, contract=replace(contract, spitze=True)), key=worth)
