"""The expert's answer to any prompt, with its reason."""

from vorhand.bots import player as rule_based
from vorhand.bots.expert import house_rules
from vorhand.bots.expert.bidding import call, hand_or_skat
from vorhand.bots.expert.calibration import EXPERTS, Company
from vorhand.bots.expert.card_choice import appraise_cards, card_by_instinct
from vorhand.bots.expert.declaring import declaration
from vorhand.bots.expert.doubling import doubles
from vorhand.bots.knowledge import Knowledge
from vorhand.bots.manners import shortening
from vorhand_protocol.analysis import Hint, Why
from vorhand_protocol.moves import Claim, Kontra, Play
from vorhand_protocol.view import BidPrompt, CardPrompt, DeclarePrompt, HoldPrompt, SkatPrompt

# The hint cites the chance only if the best card beats the next by at least this many percent.
NOTABLE_CHANCE = 2


def advise(
    knowledge: Knowledge,
    seed: int,
    budget_seconds: float,
    company: Company = EXPERTS,
    own_sloppiness: float = 0,
) -> Hint:
    """Without a budget, the networks alone choose the game and its cards."""
    view = knowledge.view
    if "agree" in view.offers:
        return _by_rule(knowledge)
    if "kontra" in view.offers and doubles(knowledge, "kontra", seed):
        return Hint(Kontra(), Why("played_out"))
    if isinstance(view.prompt, CardPrompt) and (move := shortening(knowledge, view.prompt.cards)):
        is_certain = isinstance(move, Claim | Play)
        return Hint(move, Why("rest_is_certain" if is_certain else "rule_of_thumb"))
    match view.prompt:
        case CardPrompt(cards=(only,)):
            return Hint(Play(only), Why("only_card"))
        case CardPrompt() if view.contract is not None and not budget_seconds:
            return Hint(Play(card_by_instinct(knowledge, own_sloppiness)), Why("rule_of_thumb"))
        case CardPrompt() if view.contract is not None:
            return _card(knowledge, seed, budget_seconds, company)
        case BidPrompt() | HoldPrompt() as prompt:
            return call(view, prompt, company)
        case SkatPrompt() as prompt:
            return hand_or_skat(view, prompt, seed, company)
        case DeclarePrompt() as prompt:
            return declaration(view, prompt, seed, budget_seconds, company)
    answer = house_rules.answer(knowledge, seed, budget_seconds)
    return Hint(answer, Why("played_out")) if answer else _by_rule(knowledge)


def _by_rule(knowledge: Knowledge) -> Hint:
    return Hint(rule_based.choose(knowledge, stand_in=False), Why("rule_of_thumb"))


def _card(knowledge: Knowledge, seed: int, budget_seconds: float, company: Company) -> Hint:
    best, *others = appraise_cards(knowledge, seed, budget_seconds, company, only_for_best=True)
    chance, other_chance = round(100 * best.chance), round(100 * max(o.chance for o in others))
    if chance - other_chance >= NOTABLE_CHANCE:
        return Hint(Play(best.card), Why("best_chance", chance=chance, other_chance=other_chance))
    if knowledge.view.order == "null" or any(other.points >= best.points for other in others):
        return Hint(Play(best.card), Why("as_good_as_any", chance=chance))
    return Hint(Play(best.card), Why("most_points", chance=chance, points=round(best.points)))
