"""The expert's answers to what house rules ask, from deals that are sampled and played out."""

from random import Random

import numpy as np
from msgspec.structs import replace

from vorhand.bots.expert.chance import reseed
from vorhand.bots.expert.evaluator import HAND_GAME, auction_feature, estimate
from vorhand.bots.expert.evidence import (
    GAME,
    POSITION,
    SAID,
    TOOK_SKAT,
    evidence_for,
    evidence_in_play,
)
from vorhand.bots.expert.model import load_model
from vorhand.bots.expert.payoffs import MATADORS, lead_from, scores_of
from vorhand.bots.expert.play_state import OUTCOMES, SKAT, WON
from vorhand.bots.expert.ramsch import Ramsch
from vorhand.bots.expert.trials import play_results
from vorhand.bots.expert.worlds import sample_worlds
from vorhand.bots.knowledge import Knowledge
from vorhand.bots.solver.compiling import FloatRows, Floats, IntRows, Ints
from vorhand.bots.solver.solving import Position, Solver
from vorhand.skat.cards import ORDER_IN
from vorhand.skat.deal import FOREHAND, HAND_SIZE
from vorhand.skat.result import Declaration
from vorhand_protocol import view as prompts
from vorhand_protocol.game import Cards, Contract
from vorhand_protocol.moves import Declare, Double, Exchange, Pass, PickUp, Play, Push, TurnMove
from vorhand_protocol.view import View

LEAST_WORLDS, WORLDS_PER_SECOND = 100, 400
# Kontra is said if it gains more than it loses. Each answer needs this many times better odds,
# since a doubling tells of cards that the sampled deals know nothing of.
ODDS_PER_DOUBLING = 3.0
# A defender expects Re from a declarer whose cards promise this chance.
RE_FROM = 0.9
# The Ramsch's lead for which it knocks. Near zero, the sample's error decides.
KNOCKS_FROM = 5.0
SHARINGS_TRIED = 200


def answer(knowledge: Knowledge, seed: int, budget_seconds: float) -> TurnMove | None:
    """None if the prompt is no house rule's, or is left to the rules of thumb."""
    view, ramsch = knowledge.view, Ramsch(knowledge, seed, budget_seconds)
    match view.prompt:
        case prompts.CardPrompt(cards=legal) if view.ramsch:
            return Play(ramsch.best_card(legal))
        case prompts.PushPrompt():
            return Push() if ramsch.pushes_unseen() else PickUp()
        case prompts.LayAwayPrompt(cards=allowed):
            return Push(ramsch.cards_to_push(allowed))
        case prompts.DoublePrompt() if view.ramsch:
            lead = ramsch.lead_to_expect(with_pushing=bool(view.pushes))
            return Double() if lead > KNOCKS_FROM else Pass()
        case prompts.DoublePrompt() if can_judge_doubling(view):
            return Double() if doubles(knowledge, seed, budget_seconds) else Pass()
        case prompts.GrandHandPrompt(contracts=(grand, *_)):
            rules, is_round = view.options.rules, not any(view.calls)
            kind = rules.after_bock if is_round else rules.all_pass
            lead = ramsch.lead_to_expect(with_pushing=kind == "schieberamsch")
            is_better = _lead_as_declarer(view, grand.contract, seed, budget_seconds) > lead
            return Declare(grand.contract) if is_better else Pass()
        case prompts.ExchangePrompt(partners=partners):
            keep = _sharing_that_wins(view, view.hand + partners, Random(seed))
            return Exchange(keep) if keep else None
    return None


def can_judge_doubling(view: View) -> bool:
    """The networks know no Spitze, and a declarer who has given up is doubled by rule."""
    return view.contract is not None and not view.contract.spitze and view.proposal is None


def doubles(knowledge: Knowledge, seed: int, budget_seconds: float) -> bool:
    """A doubling doubles the game's points and no bonus, so every way of scoring agrees on it."""
    view, evidence = knowledge.view, evidence_in_play(knowledge)
    assert view.contract is not None
    worlds, weights = _sample(evidence, seed, budget_seconds)
    is_declarer = view.seat == view.declarer
    if not is_declarer:
        # Promising hands are declared more often. Kontra adds the game's points once, and with
        # a Re three times.
        promise = np.array([_promise(evidence, world) for world in worlds], np.float32)
        weights = weights * promise * np.where(promise > RE_FROM, 3, 1).astype(np.float32)
    scores = _scores(view, view.contract)
    expected = scores * _chances(evidence, worlds, weights) * (1 if is_declarer else -1)
    gain, loss = expected[expected > 0].sum(), -expected[expected < 0].sum()
    earlier = sum(each.reason != "bock" for each in view.doublings)
    return bool(gain > ODDS_PER_DOUBLING**earlier * loss)


def _promise(evidence: Ints, world: Ints) -> float:
    """The chance of winning that the declarer saw in this world's cards."""
    chances = np.zeros(OUTCOMES, np.float32)
    discards = world[SKAT] if evidence[TOOK_SKAT] else HAND_GAME
    rivals = auction_feature(evidence[SAID + 1], evidence[SAID + 2])
    nets = load_model().evaluator
    estimate(nets, evidence[GAME], world[0], discards, evidence[POSITION], rivals, chances)
    return float(chances[WON:].sum())


def _lead_as_declarer(view: View, contract: Contract, seed: int, budget_seconds: float) -> float:
    evidence = evidence_for(replace(view, declarer=view.seat), contract, view.hand, ())
    leads = _scores(view, contract)
    if view.options.scoring not in ("plain", "bierlachs"):
        leads = np.vectorize(lead_from)(leads)
    return float((leads * _chances(evidence, *_sample(evidence, seed, budget_seconds))).sum())


def _scores(view: View, contract: Contract) -> FloatRows:
    """By matadors and outcome."""
    declarations = (
        Declaration(contract, view.bid, run, view.options.rules) for run in range(MATADORS)
    )
    return np.array([scores_of(declared) for declared in declarations], np.float32)


def _sample(evidence: Ints, seed: int, budget_seconds: float) -> tuple[IntRows, Floats]:
    reseed(seed)
    wanted = LEAST_WORLDS + int(budget_seconds * WORLDS_PER_SECOND)
    return sample_worlds(load_model(), evidence, 3 * wanted, wanted)


def _chances(evidence: Ints, worlds: IntRows, weights: Floats) -> FloatRows:
    """By matadors and outcome."""
    chances = np.zeros((MATADORS, OUTCOMES), np.float32)
    play_results(load_model().instinct, evidence, worlds, weights, chances)
    return chances


def _sharing_that_wins(view: View, twenty: Cards, random: Random) -> Cards | None:
    """Ten cards to keep in a Revolution, with which the solver beats the declarer's open ones."""
    assert view.seat is not None and view.declarer is not None and view.open_hand is not None
    own, declarer = view.playing.index(view.seat), view.playing.index(view.declarer)
    solver, cards = Solver(), twenty
    for _ in range(SHARINGS_TRIED):
        hands = [cards[HAND_SIZE:]] * 3
        hands[own], hands[declarer] = cards[:HAND_SIZE], view.open_hand
        if not solver.makes_null_or_schwarz(Position("null", tuple(hands), declarer, FOREHAND)):
            return hands[own]
        # Suits stay nearly whole, so that one defender can throw off while the other leads.
        suits = random.sample("CSHD", 4)
        places = {c: suits.index(c[0]) + random.gauss(0, 0.5) for c in ORDER_IN["null"]}
        cards = tuple(sorted(twenty, key=places.__getitem__))
    return None
