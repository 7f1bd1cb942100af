"""Bidding, and choosing between hand and skat, by the list points to expect."""

import numpy as np

from vorhand.bots.claims import always_ducks
from vorhand.bots.expert.announcing import with_announcement
from vorhand.bots.expert.calibration import EXPERTS, Company, shifted
from vorhand.bots.expert.defence import (
    OTHER_WINS,
    POINTS_LOST,
    POINTS_WON,
    SCORE_UNIT,
    YIELDING_OUTPUTS,
    after_yielding,
)
from vorhand.bots.expert.evidence import calls_by_position
from vorhand.bots.expert.model import load_model
from vorhand.bots.expert.payoffs import bonuses_in
from vorhand.bots.expert.prospects import Calls, Prospect, Prospects, prospects_of
from vorhand.bots.expert.ramsch import Ramsch
from vorhand.bots.expert.spitze import with_spitze
from vorhand.bots.knowledge import Knowledge
from vorhand.bots.solver.bits import mask_of
from vorhand.skat.cards import DECK
from vorhand.skat.value import CONTRACTS, REVOLUTION, bid_above
from vorhand_protocol.analysis import Hint, ReasonCode, Why
from vorhand_protocol.game import Contract
from vorhand_protocol.moves import Bid, Declare, Hold, Pass, PickUp
from vorhand_protocol.view import BidPrompt, HoldPrompt, SkatPrompt, View

# With a `bid_odds` below this, the expert passes without trying any skat.
NO_GAME_UNDER = -2.0
# The network's chance can fall outside 0 to 1, so it is clipped to this far inside that range.
_SURE = 0.02
_HAND_GAMES = tuple(contract for contract in CONTRACTS if contract.hand and not contract.announced)


def call(view: View, prompt: BidPrompt | HoldPrompt, company: Company = EXPERTS) -> Hint:
    prospects, holding = _prospects(view), isinstance(prompt, HoldPrompt)
    values = (prompt.value,) if isinstance(prompt, HoldPrompt) else prompt.values
    if not values:
        return Hint(Pass(), Why("no_higher_bid"))
    if prospects.bid_odds < NO_GAME_UNDER:
        return Hint(Pass(), Why("no_game"))
    best, passing = weigh_call(view, values[0], holding, company)
    if best.worth < passing:
        return Hint(Pass(), _why("not_worth_bidding", best, passing))
    return Hint(Hold() if holding else Bid(values[0]), _why("worth_bidding", best, passing))


def weigh_call(
    view: View, bid: int, holding: bool, company: Company = EXPERTS
) -> tuple[Prospect, float]:
    """The best prospect at this bid, and the worth of passing."""
    prospects = _prospects(view)
    # The player can pass later, so this bid matters only if it wins: assume that both rivals pass.
    left, right = (
        (said, refused or (bid if seat == view.hearing and not holding else bid_above(bid)))
        for seat, (said, refused) in _rivals(view)
    )
    best = max(
        prospects.with_skat(bid, (left, right), company.before_skat),
        prospects.without_skat(bid, (left, right), _HAND_GAMES, company.game),
        key=lambda prospect: prospect.worth,
    )
    return best, worth_of_passing(view, company)


def worth_of_passing(view: View, company: Company = EXPERTS) -> float:
    """Assumes that the others bid no higher. If they do, passing now or later comes to the same."""
    assert view.seat is not None
    if not view.bid:
        if (kind := view.options.rules.all_pass) is None:
            return 0
        return Ramsch(Knowledge(view), 0, 0).lead_to_expect(with_pushing=kind == "schieberamsch")
    (other, _), (_, (thirds_bid, _)) = sorted(
        _rivals(view), key=lambda rival: rival[0] not in (view.saying, view.hearing)
    )
    hand, position = mask_of("grand", view.hand), view.playing.index(view.seat)
    means, nets = np.zeros(YIELDING_OUTPUTS, np.float32), load_model().yielding
    after_yielding(nets, hand, position, view.playing.index(other), view.bid, thirds_bid, means)
    won, lost = bonuses_in(view.options.scoring)
    usual = means[OTHER_WINS].clip(_SURE, 1 - _SURE)
    if_won = won + SCORE_UNIT * means[POINTS_WON] / usual
    if_lost = lost + SCORE_UNIT * means[POINTS_LOST] / (1 - usual)
    wins = shifted(usual, company.others_game)
    # Each defender's lead is minus half of the declarer's.
    return -float(wins * if_won - (1 - wins) * if_lost) / 2


def hand_or_skat(view: View, prompt: SkatPrompt, seed: int, company: Company) -> Hint:
    if _is_safe_revolution(view, prompt):
        return Hint(Declare(REVOLUTION), Why("rest_is_certain"))
    offered = [worth.contract for worth in prompt.contracts if worth.contract in _HAND_GAMES]
    hand, skat = weigh_skat(view, offered, company)
    if hand.worth > skat.worth:
        chances = _prospects(view).hand_chances(hand.contract, _calls(view))
        announced = with_announcement(view, hand.contract, chances, seed)
        if (move := with_spitze(view, Declare(announced), seed)).contract.spitze:
            return Hint(move, Why("played_out"))
        if announced != hand.contract:
            # The chance and the worth are those of the game without the announcement.
            return Hint(Declare(announced), Why("safe_to_announce", announced))
        return Hint(Declare(hand.contract), _why("hand_is_better", hand, skat.worth))
    return Hint(PickUp(), _why("skat_is_better", skat, hand.worth))


def weigh_skat(
    view: View, hand_games: list[Contract], company: Company = EXPERTS
) -> tuple[Prospect, Prospect]:
    """The best of these hand games, and picking up."""
    prospects, bid, calls = _prospects(view), view.bid, _calls(view)
    hand = prospects.without_skat(bid, calls, hand_games, company.game)
    return hand, prospects.with_skat(bid, calls, company.before_skat)


def _calls(view: View) -> Calls:
    (_, left), (_, right) = _rivals(view)
    return left, right


def _is_safe_revolution(view: View, prompt: SkatPrompt) -> bool:
    """Whether it wins however the defenders share their cards. Never for forehand, who leads."""
    if view.seat == view.playing[0] or all(w.contract != REVOLUTION for w in prompt.contracts):
        return False
    return always_ducks(view.hand, [card for card in DECK if card not in view.hand])


def _prospects(view: View) -> Prospects:
    assert view.seat is not None
    return prospects_of(
        mask_of("grand", view.hand),
        view.playing.index(view.seat),
        view.options.rules,
        view.options.scoring,
    )


def _rivals(view: View) -> list[tuple[int, tuple[int, int]]]:
    """The seat and the calls of the player on the left, and of the one on the right."""
    assert view.seat is not None
    position, calls = view.playing.index(view.seat), calls_by_position(view)
    return [(view.playing[other % 3], calls[other % 3]) for other in (position + 1, position + 2)]


def _why(code: ReasonCode, chosen: Prospect, other_worth: float) -> Why:
    chance, worth = round(100 * chosen.chance), round(chosen.worth)
    return Why(code, chosen.contract, chance, worth=worth, other_worth=round(other_worth))
