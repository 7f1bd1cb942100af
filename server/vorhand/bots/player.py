"""A rule-based player of a club beginner's strength. It searches nothing."""

from vorhand.bots import house_rules, manners
from vorhand.bots.bidding import call
from vorhand.bots.declarer_play import declarers_card
from vorhand.bots.declaring import declaration, hand_or_skat
from vorhand.bots.defender_play import defenders_card
from vorhand.bots.knowledge import Knowledge
from vorhand.bots.null_play import null_declarers_card, null_defenders_card
from vorhand.bots.ramsch_play import ramsch_card
from vorhand.bots.situation import Situation
from vorhand_protocol.game import Card, Cards
from vorhand_protocol.moves import Agree, Decline, GameMove, Kontra, Pass, Play
from vorhand_protocol.view import BidPrompt, CardPrompt, DeclarePrompt, HoldPrompt, SkatPrompt


def choose(knowledge: Knowledge, *, stand_in: bool) -> GameMove:
    """The answer to the view's proposal if it awaits this seat, else to its prompt."""
    view = knowledge.view
    if "agree" in view.offers:
        return Agree() if manners.agrees(knowledge, stand_in=stand_in) else Decline()
    prompt, forehand = view.prompt, view.seat == view.playing[0]
    assert prompt is not None
    if "kontra" in view.offers and not stand_in and house_rules.wants_kontra(view):
        return Kontra()
    match prompt:
        case CardPrompt():
            shortening = None if stand_in else manners.shortening(knowledge, prompt.cards)
            return shortening or Play(_card(knowledge, prompt.cards, forgetful=not stand_in))
        case SkatPrompt():
            return hand_or_skat(prompt.contracts, view.hand, view.bid, forehand=forehand)
        case DeclarePrompt():
            return declaration(prompt.contracts, view.hand, view.bid, forehand=forehand)
        case BidPrompt() | HoldPrompt():
            return Pass() if stand_in else call(prompt, view.hand, forehand=forehand)
        case _:
            return house_rules.answer(knowledge, prompt, stand_in=stand_in)


def _card(knowledge: Knowledge, legal: Cards, *, forgetful: bool) -> Card:
    if len(legal) == 1:
        return legal[0]
    if knowledge.view.ramsch:
        return ramsch_card(knowledge, knowledge.view.order or "grand", legal)
    now = Situation(knowledge, forgetful=forgetful)
    if now.me == now.declarer:
        return (null_declarers_card if now.game == "null" else declarers_card)(now, legal)
    return (null_defenders_card if now.game == "null" else defenders_card)(now, legal)
