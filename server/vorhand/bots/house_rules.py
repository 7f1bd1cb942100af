"""The beginner's answers to the prompts of house rules. A stand-in never doubles."""

from vorhand.bots.knowledge import Knowledge
from vorhand.bots.ramsch_play import cards_to_push, danger_of
from vorhand.bots.strength import by_suit, strength_of
from vorhand_protocol import view as prompts
from vorhand_protocol.game import Cards
from vorhand_protocol.moves import Declare, Double, Exchange, Pass, PickUp, Push, TurnMove
from vorhand_protocol.view import View

HousePrompt = (
    prompts.GrandHandPrompt
    | prompts.PushPrompt
    | prompts.LayAwayPrompt
    | prompts.ExchangePrompt
    | prompts.DoublePrompt
)

# Log-odds of winning.
GRAND_HAND_FROM = 1.0
RE_FROM = 2.5
# A Ramsch hand with less danger than this pushes the skat on unseen, and knocks.
SAFE_RAMSCH_BELOW = 30
KONTRA_FROM = 6.5


def answer(knowledge: Knowledge, prompt: HousePrompt, *, stand_in: bool) -> TurnMove:
    view = knowledge.view
    match prompt:
        case prompts.GrandHandPrompt():
            strength = strength_of("grand", view.hand, forehand=view.seat == view.playing[0])
            plays = not stand_in and strength >= GRAND_HAND_FROM
            return Declare(prompt.contracts[0].contract) if plays else Pass()
        case prompts.PushPrompt():
            return Push() if not stand_in and _is_safe(view) else PickUp()
        case prompts.LayAwayPrompt():
            return Push(cards_to_push(view.order or "grand", view.hand, prompt.cards))
        case prompts.ExchangePrompt():
            return Exchange(_two_suits_each(view.hand + prompt.partners))
        case prompts.DoublePrompt():
            return Double() if not stand_in and _doubles(knowledge) else Pass()


def wants_kontra(view: View) -> bool:
    """Whether the hand has enough trumps and aces to take half the points nearly alone."""
    assert view.contract is not None
    game = view.contract.game
    if game == "null":
        return False
    trumps = by_suit(game, view.hand)["trumps"]
    aces = sum(card[1] == "A" and card not in trumps for card in view.hand)
    jacks = sum(card[1] == "J" for card in trumps)
    return len(trumps) * (1.5 if game == "grand" else 1) + jacks / 2 + aces >= KONTRA_FROM


def _doubles(knowledge: Knowledge) -> bool:
    view = knowledge.view
    if view.question == "knock":
        return _is_safe(view)
    if view.question == "kontra":
        # Against a declarer who has given up there is nothing to lose.
        return view.proposal is not None or wants_kontra(view)
    if view.question != "re" or view.contract is None:
        return False
    forehand = view.seat == view.playing[0]
    # Whoever said Kontra probably holds the missing trumps. That costs about a small trump's worth.
    strength = strength_of(view.contract.game, view.hand, knowledge.discards, forehand=forehand)
    return strength - 1.5 >= RE_FROM


def _is_safe(view: View) -> bool:
    return danger_of(view.order or "grand", view.hand) < SAFE_RAMSCH_BELOW


def _two_suits_each(twenty: Cards) -> Cards:
    """Whole suits in one hand, so that the partner can throw off while they are led."""
    suits = sorted(by_suit("null", twenty).values(), key=len)
    return tuple(card for suit in suits for card in reversed(suit))[:10]
