"""The expert's advice, with a reason where one holds. For worker processes."""

from msgspec.structs import replace

from vorhand.bots.expert.card_choice import appraise_cards
from vorhand.bots.expert.declaring import estimate_declarations
from vorhand.bots.expert.player import advise
from vorhand.bots.expert.ramsch import Ramsch
from vorhand.bots.knowledge import Knowledge
from vorhand.bots.levels import FULL_BUDGET_SECONDS
from vorhand.coach.judging import FORGIVEN_WORTH, judge_call, judge_skat
from vorhand.coach.reasons import reason_against
from vorhand_protocol.analysis import Hint
from vorhand_protocol.game import Card
from vorhand_protocol.moves import Bid, Declare, GameMove, Hold, Pass, PickUp, Play
from vorhand_protocol.view import BidPrompt, CardPrompt, DeclarePrompt, HoldPrompt, SkatPrompt

# A card is clearly worse than the advised one if it loses this much chance, or if it gains no
# chance and loses this many card points.
WORSE_CHANCE, WORSE_POINTS = 0.03, 2
# Only the best few of the worse declarations are compared, since nobody would make the rest.
TEMPTING_DECLARATIONS = 8


def hint(knowledge: Knowledge, *, budget_seconds: float = FULL_BUDGET_SECONDS) -> Hint:
    """For a seat that has a prompt or a proposal to answer. Asking again gives the same hint."""
    advice = advise(knowledge, 0, budget_seconds)
    worse, contract = clearly_worse(knowledge, advice, budget_seconds), advice.why.contract
    reason = reason_against(knowledge, advice.move, worse, contract.game if contract else None)
    return replace(advice, reason=reason)


def clearly_worse(knowledge: Knowledge, advice: Hint, budget_seconds: float) -> list[GameMove]:
    """The moves that the expert's figures put well below the advised one, the best first."""
    view, move = knowledge.view, advice.move
    if view.ramsch and isinstance(view.prompt, CardPrompt) and isinstance(move, Play):
        leads = Ramsch(knowledge, 0, budget_seconds).leads(view.prompt.cards)
        ranked = sorted(leads, key=leads.__getitem__, reverse=True)
        return [Play(each) for each in ranked if leads[each] < leads[move.card] - FORGIVEN_WORTH]
    if advice.why.code in ("only_card", "rule_of_thumb", "rest_is_certain", "played_out"):
        return []
    match view.prompt, move:
        case CardPrompt(), Play(card):
            return _worse_cards(knowledge, card, budget_seconds)
        case BidPrompt(values=[lowest, *_]), Pass():
            return _if_mistake(knowledge, Bid(lowest))
        case HoldPrompt(), Pass():
            return _if_mistake(knowledge, Hold())
        case BidPrompt() | HoldPrompt(), Bid() | Hold():
            return _if_mistake(knowledge, Pass())
        case SkatPrompt(), PickUp() if contract := advice.why.contract:
            return _if_mistake(knowledge, Declare(replace(contract, hand=True)))
        case SkatPrompt(), Declare():
            return _if_mistake(knowledge, PickUp())
        case DeclarePrompt() as prompt, Declare(contract, discards):
            options = estimate_declarations(view, prompt)
            same = (o for o in options if o.move.contract == contract)
            worth = next((o.worth for o in same if set(o.move.discards) == set(discards)), None)
            worse = [o for o in options if worth is not None and o.worth < worth - FORGIVEN_WORTH]
            return [each.move for each in worse[:TEMPTING_DECLARATIONS]]
    return []


def _worse_cards(knowledge: Knowledge, card: Card, budget_seconds: float) -> list[GameMove]:
    appraisals = appraise_cards(knowledge, 0, budget_seconds)
    own = next(each for each in appraisals if each.card == card)
    return [
        Play(each.card)
        for each in appraisals
        if each.chance <= own.chance - WORSE_CHANCE
        or (each.chance <= own.chance and each.points <= own.points - WORSE_POINTS)
    ]


def _if_mistake(knowledge: Knowledge, move: GameMove) -> list[GameMove]:
    judge = judge_skat if isinstance(knowledge.view.prompt, SkatPrompt) else judge_call
    return [move] if any(each.is_mistake for each in judge(knowledge, move)) else []
