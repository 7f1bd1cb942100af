"""One move against the expert's choice, from the mover's knowledge. For worker processes.

Worth is in Seeger-Fabian points of lead over the average of the other two players.
"""

from collections.abc import Iterator
from typing import NamedTuple

from vorhand.bots.expert.bidding import weigh_call, weigh_skat
from vorhand.bots.expert.card_choice import appraise_cards
from vorhand.bots.expert.declaring import Option, estimate_declarations, weigh_declarations
from vorhand.bots.expert.player import advise
from vorhand.bots.expert.prospects import Prospect
from vorhand.bots.knowledge import Knowledge
from vorhand.coach.reasons import reason_for
from vorhand_protocol.game import Card, Contract
from vorhand_protocol.grades import DecisionKind, Odds
from vorhand_protocol.moves import Bid, Declare, GameMove, Hold, Pass, PickUp, Play
from vorhand_protocol.reasons import TableReason
from vorhand_protocol.view import BidPrompt, DeclarePrompt, SkatPrompt

# A move is no mistake if it is this close to the best: a card in percent, others in list points.
FORGIVEN_CHANCE, FORGIVEN_WORTH = 5, 5
# A first look at each card takes this share of the budget. The best of several noisy figures looks
# too good, so a card that seems worse is judged on fresh deals, against the card picked then.
FIRST_LOOK, SUSPECT_CHANCE = 0.25, 3
SHORT_LIST = 4


class Weighed(NamedTuple):
    move: GameMove
    odds: Odds


class Judgement(NamedTuple):
    kind: DecisionKind
    played: Weighed
    better: Weighed
    # The legal moves that are about as good as `better`, which comes first.
    good: tuple[GameMove, ...]

    @property
    def shortfall(self) -> int:
        """In percent for a card, else in list points. It comes from the figures that are shown."""
        played, better = self.played.odds, self.better.odds
        if self.kind == "card":
            return (better.chance or 0) - (played.chance or 0)
        return (better.worth or 0) - (played.worth or 0)

    @property
    def is_mistake(self) -> bool:
        return self.shortfall > (FORGIVEN_CHANCE if self.kind == "card" else FORGIVEN_WORTH)

    def reason(self, knowledge: Knowledge) -> TableReason | None:
        contract = self.better.odds.contract
        game = contract.game if contract else None
        return reason_for(knowledge, self.better.move, self.played.move, game)


def judge_card(knowledge: Knowledge, card: Card, budget_seconds: float) -> Judgement:
    chances = _chances(knowledge, 0, FIRST_LOOK * budget_seconds)
    best = next(iter(chances))
    if chances[best] - chances[card] >= SUSPECT_CHANCE:
        chances = _chances(knowledge, 1, budget_seconds)
    if chances[best] < chances[card]:
        best = card
    good = [c for c in chances if c != best and chances[c] >= chances[best] - FORGIVEN_CHANCE]
    played, better = (Weighed(Play(each), Odds(chances[each])) for each in (card, best))
    return Judgement("card", played, better, tuple(map(Play, (best, *good))))


def _chances(knowledge: Knowledge, seed: int, budget_seconds: float) -> dict[Card, int]:
    appraisals = appraise_cards(knowledge, seed, budget_seconds)
    return {each.card: round(100 * each.chance) for each in appraisals}


def judge_call(knowledge: Knowledge, move: GameMove) -> Iterator[Judgement]:
    """As if the bid ended the auction. Nothing, if the expert says the same."""
    view, advised = knowledge.view, advise(knowledge, 0, 0).move
    if advised == move:
        return

    def weighed(call: GameMove) -> Weighed:
        if isinstance(call, Pass):
            bid = view.prompt.values[0] if isinstance(view.prompt, BidPrompt) else view.bid
            _, passing = weigh_call(view, bid, not isinstance(view.prompt, BidPrompt))
            return Weighed(call, Odds(worth=round(passing)))
        bid = call.value if isinstance(call, Bid) else view.bid
        return Weighed(call, _odds(weigh_call(view, bid, isinstance(call, Hold))[0]))

    yield Judgement("call", weighed(move), weighed(advised), (advised,))


def judge_skat(knowledge: Knowledge, move: GameMove) -> Iterator[Judgement]:
    """Playing hand or picking up, and which hand game. An announcement is never asked for."""
    view = knowledge.view
    assert isinstance(view.prompt, SkatPrompt)
    offered = [worth.contract for worth in view.prompt.contracts if is_judged(worth.contract)]
    if isinstance(move, Declare) and move.contract not in offered:
        return
    options: dict[GameMove, Weighed] = {}
    for contract in offered:
        if not contract.announced or move == Declare(contract):
            hand, skat = weigh_skat(view, [contract])
            options[Declare(contract)] = Weighed(Declare(contract), _odds(hand))
            options[PickUp()] = Weighed(PickUp(), _odds(skat))
    ranked = _ranked(list(options.values()))
    is_hand_either_way = isinstance(move, Declare) and isinstance(ranked[0].move, Declare)
    yield _against_best("game" if is_hand_either_way else "skat", options[move], ranked)


def judge_declaration(
    knowledge: Knowledge, move: Declare, budget_seconds: float
) -> Iterator[Judgement]:
    """The game as if it had its best discards, and the discards for the game that was named."""
    view = knowledge.view
    assert isinstance(view.prompt, DeclarePrompt)
    if not is_judged(move.contract):
        return
    options = estimate_declarations(view, view.prompt)
    same_game = [each for each in options if each.move.contract == move.contract]
    own = next(each for each in same_game if set(each.move.discards) == set(move.discards))
    found = {each.move: each for each in options}
    if options[0].worth - own.worth > FORGIVEN_WORTH / 2:
        short = dict.fromkeys(o.move for o in (own, *same_game[:SHORT_LIST], *options[:SHORT_LIST]))
        tried = weigh_declarations(view, [found[each] for each in short], 0, budget_seconds)
    else:
        tried = [own, same_game[0], options[0]]
    found |= {each.move: each for each in tried}
    ranked = _ranked([_weighed(each) for each in tried])
    in_game = [each for each in ranked if each.odds.contract == move.contract]
    others = [_weighed(each) for each in found.values()]
    yield _against_best("game", in_game[0], [ranked[0], *others])
    yield _against_best("discards", _weighed(found[own.move]), [in_game[0], *others])


def is_judged(contract: Contract) -> bool:
    """The expert's chances know no Spitze, and no exchange of cards before play."""
    return not contract.spitze and not contract.revolution


def _ranked(options: list[Weighed]) -> list[Weighed]:
    return sorted(options, key=lambda each: -(each.odds.worth or 0))


def _against_best(kind: DecisionKind, played: Weighed, options: list[Weighed]) -> Judgement:
    """The first of the options is the better move."""
    least = (options[0].odds.worth or 0) - FORGIVEN_WORTH
    good = dict.fromkeys(each.move for each in options if (each.odds.worth or 0) >= least)
    return Judgement(kind, played, options[0], tuple(good))


def _odds(prospect: Prospect) -> Odds:
    return Odds(round(100 * prospect.chance), round(prospect.worth), prospect.contract)


def _weighed(option: Option) -> Weighed:
    odds = Odds(round(100 * option.chance), round(option.worth), option.move.contract)
    return Weighed(option.move, odds)
