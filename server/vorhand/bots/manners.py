"""Claims and concessions. All levels make them alike, and a stand-in makes none."""

from msgspec.structs import replace

from vorhand.bots.claims import claim_is_certain, sure_card
from vorhand.bots.knowledge import Knowledge
from vorhand.bots.situation import Situation
from vorhand.skat.cards import points_of
from vorhand.skat.result import (
    POINTS_FOR_SCHNEIDER,
    POINTS_TO_WIN,
    SCHNEIDER_AT_MOST,
    Declaration,
    Taken,
)
from vorhand_protocol.game import Cards
from vorhand_protocol.moves import Claim, Concede, Play, Withdraw


def agrees(knowledge: Knowledge, *, stand_in: bool) -> bool:
    proposal = knowledge.view.proposal
    assert proposal is not None
    if proposal.kind == "claim":
        return not stand_in and (_is_settled(knowledge) or claim_is_certain(Situation(knowledge)))
    return stand_in or proposal.kind != "defenders_concede" or not _is_sure_of_more(knowledge)


def shortening(knowledge: Knowledge, legal: Cards) -> Claim | Concede | Withdraw | Play | None:
    """The move of the player on turn if the game's result is already certain, or else None."""
    view = knowledge.view
    if view.contract is None or len(view.hand) == 1:
        return None
    if view.seat != view.declarer:
        # The offer is secret, and does nothing until the partner asks to give up too.
        gives_up = _has_human_partner(knowledge) and _is_hopeless(knowledge)
        if "withdraw" in view.offers:
            return None if gives_up else Withdraw()
        return Concede() if gives_up and "concede" in view.offers else None
    if not claim_is_certain(now := Situation(knowledge)):
        return None
    # A claim that was certain a trick ago has been declined, so it is not made again.
    if "claim" in view.offers and not _was_certain_before(knowledge):
        return Claim()
    return Play(sure_card(now, legal))


def _taken(knowledge: Knowledge) -> Taken:
    """Each side's points and tricks so far. Only the declarer's own count includes the discards."""
    declarer = knowledge.view.declarer
    won = [points_of(trick.cards) for trick in knowledge.tricks if trick.winner == declarer]
    lost = [points_of(trick.cards) for trick in knowledge.tricks if trick.winner != declarer]
    return Taken(sum(won) + points_of(knowledge.discards), len(won), sum(lost), len(lost))


def _is_settled(knowledge: Knowledge) -> bool:
    """Whether the tricks to come can change neither the winner, nor schneider, nor schwarz."""
    contract, taken = knowledge.view.contract, _taken(knowledge)
    assert contract is not None
    if contract.game == "null" or contract.spitze:
        return False
    fewer, more = sorted((taken.points, taken.defenders_points))
    if more >= POINTS_TO_WIN and fewer > SCHNEIDER_AT_MOST:
        return True
    return taken.points >= POINTS_FOR_SCHNEIDER and taken.defenders_tricks > 0


def _is_hopeless(knowledge: Knowledge) -> bool:
    """Whether giving up costs the defenders no more than the best that playing on could bring."""
    view, taken = knowledge.view, _taken(knowledge)
    assert view.contract is not None
    if view.contract.game == "null":
        return view.open_hand is not None and claim_is_certain(Situation(knowledge))
    if taken.points < POINTS_TO_WIN or view.contract.spitze:
        return False
    least_value = Declaration(view.contract, view.bid, 1, view.options.rules).counted().value
    return _is_settled(knowledge) or (not view.contract.announced and least_value >= view.bid)


def _is_sure_of_more(knowledge: Knowledge) -> bool:
    """Whether the declarer is sure of a schneider or schwarz that a concession would not count."""
    contract, taken = knowledge.view.contract, _taken(knowledge)
    assert contract is not None
    if contract.game == "null" or contract.announced == "schwarz":
        return False
    is_counted = contract.announced or taken.points >= POINTS_FOR_SCHNEIDER
    schneider = taken.defenders_points <= SCHNEIDER_AT_MOST and not is_counted
    return (schneider or not taken.defenders_tricks) and claim_is_certain(Situation(knowledge))


def _has_human_partner(knowledge: Knowledge) -> bool:
    view = knowledge.view
    (partner,) = (view.seats[s] for s in view.playing if s not in (view.seat, view.declarer))
    return partner is not None and not view.players[partner.player].computer


def _was_certain_before(knowledge: Knowledge) -> bool:
    """Whether the claim was already certain at the declarer's turn in the previous trick."""
    if not knowledge.tricks:
        return False
    view, last = knowledge.view, knowledge.tricks[-1]
    assert view.seat is not None
    own = (view.playing.index(view.seat) - view.playing.index(last.leader)) % 3
    hand = (*view.hand, last.cards[own])
    then = replace(view, hand=hand, leader=last.leader, trick=last.cards[:own])
    return claim_is_certain(Situation(Knowledge(then, knowledge.tricks[:-1], knowledge.discards)))
