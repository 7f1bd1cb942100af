"""The discards and the game: the evaluator makes a short list, which is then played out."""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from vorhand.bots.expert.calibration import EXPERTS, Company, shifted_outcomes
from vorhand.bots.expert.chance import reseed
from vorhand.bots.expert.evaluator import auction_feature, estimate
from vorhand.bots.expert.evidence import KNOWN, POSITION, SAID, evidence_for
from vorhand.bots.expert.games import GAMES, into_game, number_of, out_of_game
from vorhand.bots.expert.model import load_model
from vorhand.bots.expert.payoffs import payoffs_of
from vorhand.bots.expert.play_state import OUTCOMES
from vorhand.bots.expert.spitze import with_spitze
from vorhand.bots.expert.trials import play_outcomes
from vorhand.bots.expert.worlds import sample_worlds
from vorhand.bots.solver.bits import mask_of
from vorhand.bots.solver.compiling import Floats, Ints
from vorhand.skat.result import Declaration
from vorhand_protocol.analysis import Hint, Why
from vorhand_protocol.moves import Declare
from vorhand_protocol.view import DeclarePrompt, View, Worth

# The short list holds what lies within these list points of the best.
CONTENDING, MAX_CONTENDERS = 15.0, 6
GAMES_PER_SECOND = 4000
# The evaluator's estimate counts for as much as this many games played out.
ESTIMATE_WEIGHT = 200


class Option(NamedTuple):
    move: Declare
    payoffs: Floats
    # By outcome: with instinct's play, and shifted by `shift` for the company at the table.
    unshifted: Floats
    shift: float
    chances: Floats

    @property
    def worth(self) -> float:
        return float(self.payoffs @ self.chances)

    @property
    def chance(self) -> float:
        return float(self.chances @ (self.payoffs > 0))


def declaration(
    view: View, prompt: DeclarePrompt, seed: int, budget_seconds: float, company: Company
) -> Hint:
    options = estimate_declarations(view, prompt, company)
    contenders = [o for o in options[:MAX_CONTENDERS] if o.worth > options[0].worth - CONTENDING]
    best = max(weigh_declarations(view, contenders, seed, budget_seconds), key=lambda o: o.worth)
    if (announced := with_spitze(view, best.move, seed)) != best.move:
        return Hint(announced, Why("played_out"))
    chance = round(100 * best.chance)
    return Hint(best.move, Why("best_game", best.move.contract, chance, worth=round(best.worth)))


def estimate_declarations(
    view: View, prompt: DeclarePrompt, company: Company = EXPERTS
) -> list[Option]:
    """Every game with every pair of discards, by the evaluator alone, the best first."""
    evidence = _evidence(view)
    options = [
        option
        for worth in prompt.contracts
        if worth.contract in GAMES
        for option in _options(view, worth, evidence, company.game)
    ]
    return sorted(options, key=lambda option: -option.worth)


def weigh_declarations(
    view: View, options: list[Option], seed: int, budget_seconds: float
) -> list[Option]:
    """The same options, after playing each out on the same deals."""
    games = int(budget_seconds * GAMES_PER_SECOND / MAX_CONTENDERS)
    if not games or len(options) == 1:
        return options
    reseed(seed)
    return _played_out(view, options, _evidence(view), games)


def _evidence(view: View) -> Ints:
    # The defenders' twenty cards are the same whatever is discarded, so one sample serves all.
    return evidence_for(view, GAMES[0], view.hand[2:], view.hand[:2])


def _options(view: View, offered: Worth, evidence: Ints, shift: float) -> list[Option]:
    contract, nets = offered.contract, load_model().evaluator
    game, twelve = number_of(contract), mask_of(contract.game, view.hand)
    payoffs = payoffs_of(
        Declaration(contract, view.bid, offered.count.matadors, view.options.rules),
        view.options.scoring,
    )
    rivals = auction_feature(evidence[SAID + 1], evidence[SAID + 2])
    pairs = list(combinations(view.hand, 2))
    chances = np.zeros((len(pairs), OUTCOMES), np.float32)
    for pair, row in zip(pairs, chances, strict=True):
        laid = mask_of(contract.game, pair)
        estimate(nets, game, twelve ^ laid, laid, evidence[POSITION], rivals, row)
    return [
        Option(Declare(contract, pair), payoffs, row, shift, shifted)
        for pair, row, shifted in zip(pairs, chances, shifted_outcomes(chances, shift), strict=True)
    ]


def _played_out(view: View, options: list[Option], evidence: Ints, games: int) -> list[Option]:
    model = load_model()
    worlds, weights = sample_worlds(model, evidence, 2 * games, games)
    defenders = [[out_of_game(0, hand) for hand in world] for world in worlds[:, 1:3].tolist()]
    share, tried = games / (games + ESTIMATE_WEIGHT), []
    for option in options:
        contract, discards = option.move.contract, option.move.discards
        kept = tuple(card for card in view.hand if card not in discards)
        own, game = evidence_for(view, contract, kept, discards), number_of(contract)
        worlds[:] = own[KNOWN : KNOWN + 4]
        worlds[:, 1:3] = [[into_game(game, hand) for hand in hands] for hands in defenders]
        chances = np.zeros(OUTCOMES, np.float32)
        play_outcomes(model.instinct, own, worlds, weights, chances)
        mean = share * chances + (1 - share) * option.unshifted
        tried.append(option._replace(unshifted=mean, chances=shifted_outcomes(mean, option.shift)))
    return tried
