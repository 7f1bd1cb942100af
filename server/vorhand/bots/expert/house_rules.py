"""The expert's answers to what house rules ask, from deals that are sampled and played out."""

from random import Random

import numpy as np
from msgspec.structs import replace

from vorhand.bots.expert.chance import reseed
from vorhand.bots.expert.doubling import doubles
from vorhand.bots.expert.evidence import evidence_for
from vorhand.bots.expert.model import load_model
from vorhand.bots.expert.payoffs import MATADORS, payoffs_of
from vorhand.bots.expert.play_state import OUTCOMES
from vorhand.bots.expert.ramsch import Ramsch
from vorhand.bots.expert.trials import play_results
from vorhand.bots.expert.worlds import sample_worlds
from vorhand.bots.knowledge import Knowledge
from vorhand.bots.solver.solving import OpenPosition, Solver
from vorhand.skat.cards import ORDER_IN
from vorhand.skat.deal import FOREHAND, HAND_SIZE
from vorhand.skat.result import Declaration
from vorhand_protocol import view as prompts
from vorhand_protocol.game import Cards, Contract
from vorhand_protocol.moves import Declare, Double, Exchange, Pass, PickUp, Play, Push, TurnMove
from vorhand_protocol.view import View

LEAST_WORLDS, WORLDS_PER_SECOND = 100, 400
# The expert knocks if it expects a lead above this. With zero, sampling error would decide.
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
        case prompts.DoublePrompt() if view.question:
            return Double() if doubles(knowledge, view.question, seed) else Pass()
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


def _lead_as_declarer(view: View, contract: Contract, seed: int, budget_seconds: float) -> float:
    """The lead in list points to expect from declaring `contract`, by the table's scoring."""
    declarations = (
        Declaration(contract, view.bid, run, view.options.rules) for run in range(MATADORS)
    )
    leads = np.array([payoffs_of(declared, view.options.scoring) for declared in declarations])
    reseed(seed)
    evidence = evidence_for(replace(view, declarer=view.seat), contract, view.hand, ())
    model, wanted = load_model(), LEAST_WORLDS + int(budget_seconds * WORLDS_PER_SECOND)
    worlds, weights = sample_worlds(model, evidence, 3 * wanted, wanted)
    chances = np.zeros((MATADORS, OUTCOMES), np.float32)
    play_results(model.instinct, evidence, worlds, weights, chances)
    return float((leads * chances).sum())


def _sharing_that_wins(view: View, twenty: Cards, random: Random) -> Cards | None:
    """Ten cards to keep in a Revolution, with which the solver beats the declarer's open ones."""
    assert view.seat is not None and view.declarer is not None and view.open_hand is not None
    own, declarer = view.playing.index(view.seat), view.playing.index(view.declarer)
    solver, cards = Solver(), twenty
    for _ in range(SHARINGS_TRIED):
        hands = [cards[HAND_SIZE:]] * 3
        hands[own], hands[declarer] = cards[:HAND_SIZE], view.open_hand
        if not solver.makes_null_or_schwarz(OpenPosition("null", tuple(hands), declarer, FOREHAND)):
            return hands[own]
        # Suits stay nearly whole, so that one defender can throw off while the other leads.
        suits = random.sample("CSHD", 4)
        places = {c: suits.index(c[0]) + random.gauss(0, 0.5) for c in ORDER_IN["null"]}
        cards = tuple(sorted(twenty, key=places.__getitem__))
    return None
