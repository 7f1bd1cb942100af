"""How good each legal card is, from one seat's knowledge."""

from typing import NamedTuple

import numpy as np

from vorhand.bots.expert.chance import reseed
from vorhand.bots.expert.evidence import PLAYS, VIEWER, evidence_in_play
from vorhand.bots.expert.instinct import score_cards
from vorhand.bots.expert.model import load_model
from vorhand.bots.expert.payoffs import MATADORS, outcome_needed
from vorhand.bots.expert.play_state import STATE_SIZE
from vorhand.bots.expert.trials import play_cards, replay_to_now, solve_cards
from vorhand.bots.expert.worlds import sample_worlds
from vorhand.bots.knowledge import Knowledge
from vorhand.bots.solver.bits import BIT_OF, CARD_AT
from vorhand.bots.solver.compiling import Floats, Ints
from vorhand.bots.solver.memory import new_memory
from vorhand.skat.cards import DECK, TOTAL_POINTS
from vorhand.skat.result import Declaration
from vorhand_protocol.game import Card
from vorhand_protocol.view import CardPrompt

# The work done for each second of budget: deals sampled, cards played out, and solver nodes.
CANDIDATES_PER_SECOND, PLAYS_PER_SECOND, NODES_PER_SECOND = 4000, 180_000, 6_000_000
MIN_WORLDS = 8
# Only cards within this chance of the best, when played out, go on to the solver.
CONTENDING, MAX_CONTENDERS = 0.1, 4
# The solver is exact but sees hidden cards. The instinct network sees only its seat's cards but
# errs. The solver's weight grows towards SOLVER_SHARE with the number of deals that it solves.
SOLVER_SHARE, WORLDS_FOR_HALF_SHARE = 0.5, 15
# The weight of the instinct network's log-odds, which break ties between near equals.
INSTINCT_SHARE = 0.004


class Appraisal(NamedTuple):
    card: Card
    # Of winning, and the card points to expect, both for the side of the player on turn.
    chance: float
    points: float


def card_by_instinct(knowledge: Knowledge) -> Card:
    evidence = evidence_in_play(knowledge)
    cards = _legal_bits(knowledge)
    assert knowledge.view.contract is not None
    return CARD_AT[knowledge.view.contract.game][
        int(cards[_instinct(evidence, len(cards)).argmax()])
    ]


def appraise_cards(knowledge: Knowledge, seed: int, budget_seconds: float) -> list[Appraisal]:
    """The best first."""
    view, model = knowledge.view, load_model()
    assert view.contract is not None
    reseed(seed)
    evidence, cards = evidence_in_play(knowledge), _legal_bits(knowledge)
    declarations = (
        Declaration(view.contract, view.bid, run, view.options.rules) for run in range(MATADORS)
    )
    needs = np.array([outcome_needed(each) for each in declarations])
    candidates = max(int(budget_seconds * CANDIDATES_PER_SECOND), MIN_WORLDS)
    plays_per_world = len(cards) * (len(DECK) - int(evidence[PLAYS]))
    wanted = max(int(budget_seconds * PLAYS_PER_SECOND / plays_per_world), MIN_WORLDS)
    worlds, weights = sample_worlds(model, evidence, min(candidates, 4 * wanted), wanted)

    means = np.zeros((3, len(cards)), np.float32)
    play_cards(model.instinct, evidence, worlds, weights, needs, cards, means)
    rewards, wins, points = means
    side = -1 if evidence[VIEWER] else 1
    merits = side * rewards + INSTINCT_SHARE * _instinct(evidence, len(cards))
    ranked = np.argsort(-merits, kind="stable")
    contenders = ranked[merits[ranked] > merits.max() - CONTENDING][:MAX_CONTENDERS]
    if len(contenders) > 1:
        solved = np.zeros(len(contenders), np.float32)
        nodes = int(budget_seconds * NODES_PER_SECOND)
        count = solve_cards(
            new_memory(), nodes, evidence, worlds, weights, needs, cards[contenders], solved
        )
        share = SOLVER_SHARE * count / (count + WORLDS_FOR_HALF_SHARE * (count < len(worlds)))
        # Only the differences between cards are used, since open cards shift all their chances.
        correction = share * (solved / weights[:count].sum() - wins[contenders])
        correction -= correction.mean()
        wins[contenders] += correction
        merits[contenders] += side * correction
    if side < 0:
        wins, points = 1 - wins, TOTAL_POINTS - points
    return [
        Appraisal(
            CARD_AT[view.contract.game][int(cards[index])],
            float(wins[index].clip(0, 1)),
            float(points[index]),
        )
        for index in np.argsort(-merits, kind="stable")
    ]


def _legal_bits(knowledge: Knowledge) -> Ints:
    view = knowledge.view
    assert view.contract is not None and isinstance(view.prompt, CardPrompt)
    return np.array(sorted(BIT_OF[view.contract.game][card] for card in view.prompt.cards))


def _instinct(evidence: Ints, choices: int) -> Floats:
    """Instinct reads only what its seat knows, so the hidden cards need not be dealt."""
    state, scores = np.zeros(STATE_SIZE, np.int64), np.zeros(choices, np.float32)
    replay_to_now(evidence, evidence, state)
    score_cards(load_model().instinct, state, scores)
    return scores
