"""One card against the best, by the list points to expect. For worker processes."""

from typing import NamedTuple

import numpy as np

from vorhand.bots.expert.card_choice import appraise_cards
from vorhand.bots.expert.payoffs import MATADORS, payoffs_of
from vorhand.bots.expert.play_state import LOST, WON_SCHNEIDER, WON_SCHWARZ
from vorhand.bots.expert.ramsch import Ramsch
from vorhand.bots.knowledge import Knowledge
from vorhand.coach.judging import Judgement, Weighed
from vorhand.skat.result import Declaration
from vorhand_protocol.game import Card
from vorhand_protocol.grades import MoveOdds
from vorhand_protocol.moves import Play
from vorhand_protocol.reasons import Goal, Missed
from vorhand_protocol.view import CardPrompt, View

# A first look at each card takes this share of the budget. The best of several noisy figures looks
# too good, so a card that seems worse is judged on fresh deals, against the card picked then.
FIRST_LOOK, SUSPECT_WORTH, SUSPECT_CHANCE = 0.25, 2, 3
# Each key is the declarer's lowest outcome at which the declarer reaches the goal, or at which
# the defenders miss theirs.
_DECLARERS_GOALS: dict[int, Goal] = {
    LOST: "out_of_schneider",
    WON_SCHNEIDER: "schneider",
    WON_SCHWARZ: "schwarz",
}
_DEFENDERS_GOALS: dict[int, Goal] = {
    LOST: "schneider",
    WON_SCHNEIDER: "out_of_schneider",
    WON_SCHWARZ: "one_trick",
}


class _Tried(NamedTuple):
    weighed: Weighed
    outcomes: tuple[float, ...] = ()


def judge_card(knowledge: Knowledge, card: Card, budget_seconds: float) -> Judgement:
    view, tried = knowledge.view, _try_cards(knowledge, 0, FIRST_LOOK * budget_seconds)
    best = max(tried, key=lambda each: tried[each].weighed.odds.worth or 0)
    first = _compared(view, tried[card], tried[best])
    is_chance_lost = first.chance_lost is None or first.chance_lost >= SUSPECT_CHANCE
    if first.cost >= SUSPECT_WORTH and is_chance_lost:
        tried = _try_cards(knowledge, 1, budget_seconds)
    if _compared(view, tried[card], tried[best]).cost < 0:
        best = card
    against_best = {each: _compared(view, tried[each], tried[best]) for each in tried}
    good = [each for each in tried if each != best and not against_best[each].is_mistake]
    return against_best[card]._replace(good=tuple(map(Play, (best, *good))))


def _try_cards(knowledge: Knowledge, seed: int, budget_seconds: float) -> dict[Card, _Tried]:
    view = knowledge.view
    assert isinstance(view.prompt, CardPrompt)
    if view.ramsch:
        leads = Ramsch(knowledge, seed, budget_seconds).leads(view.prompt.cards)
        return {
            c: _Tried(Weighed(Play(c), MoveOdds(worth=round(lead)))) for c, lead in leads.items()
        }
    return {
        card: _Tried(Weighed(Play(card), MoveOdds(round(100 * chance), round(worth))), outcomes)
        for card, chance, _, worth, outcomes in appraise_cards(knowledge, seed, budget_seconds)
    }


def _compared(view: View, played: _Tried, better: _Tried) -> Judgement:
    """Sets `missed` if goals other than winning, such as schneider, make up half the cost."""
    judgement = Judgement("card", played.weighed, better.weighed, ())
    if view.contract is None or judgement.cost <= 0:
        return judgement
    # What a level adds does not depend on the matadors, and with all of them nothing is overbid.
    payoffs = payoffs_of(Declaration(view.contract, view.bid, MATADORS - 1, view.options.rules))
    declares, losses = view.seat == view.declarer, {}
    for least, goal in (_DECLARERS_GOALS if declares else _DEFENDERS_GOALS).items():
        shares = np.array([sum(each.outcomes[least:]) for each in (better, played)])
        chance, played_chance = (shares if declares else 1 - shares).clip(0, 1).tolist()
        below, above = payoffs[least - 1], payoffs[least]
        # After an announcement, this step decides the game, so it is not a separate goal.
        step = 0 if below < 0 < above else (above - below) / (1 if declares else 2)
        missed = Missed(goal, round(100 * chance), round(100 * played_chance))
        losses[missed] = step * (chance - played_chance)
    if 2 * sum(losses.values()) < judgement.cost:
        return judgement
    return judgement._replace(missed=max(losses, key=losses.__getitem__))
