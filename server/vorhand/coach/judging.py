"""One move against the expert's choice, from the mover's knowledge. For worker processes.

Worth is in list points of lead over the average of the other two players, by the table's scoring.
"""

from collections.abc import Iterator
from typing import NamedTuple

from vorhand.bots.expert.bidding import weigh_call, weigh_skat
from vorhand.bots.expert.declaring import Option, estimate_declarations, weigh_declarations
from vorhand.bots.expert.player import advise
from vorhand.bots.expert.prospects import Prospect
from vorhand.bots.knowledge import Knowledge
from vorhand.coach.position import is_among
from vorhand.coach.reasons import reason_for
from vorhand_protocol.game import Contract, GameType
from vorhand_protocol.grades import DecisionKind, MoveOdds
from vorhand_protocol.moves import Bid, Declare, GameMove, Hold, Pass, PickUp
from vorhand_protocol.reasons import Goal, Missed, TableReason
from vorhand_protocol.view import BidPrompt, DeclarePrompt, SkatPrompt

# A move is no mistake if it costs no more list points than this.
FORGIVEN_WORTH = 5
# A schneider can be worth less than FORGIVEN_WORTH, so cards have lower limits. A card is a
# mistake only if it exceeds both: in list points, and in percent of chance lost.
FORGIVEN_CARD_WORTH, FORGIVEN_CHANCE = 3, 5
SHORT_LIST = 4


class Weighed(NamedTuple):
    move: GameMove
    odds: MoveOdds


class Judgement(NamedTuple):
    kind: DecisionKind
    played: Weighed
    better: Weighed
    # The legal moves that are about as good as `better`, which comes first.
    good: tuple[GameMove, ...]
    missed: Missed | None = None

    @property
    def cost(self) -> int:
        """In list points. It is computed from the rounded figures, to match what is shown."""
        return (self.better.odds.worth or 0) - (self.played.odds.worth or 0)

    @property
    def chance_lost(self) -> int | None:
        """The percent that a card in a declared game loses: of its missed goal, or of winning."""
        better, played = self.better.odds.chance, self.played.odds.chance
        if self.kind != "card" or better is None or played is None:
            return None
        return self.missed.chance - self.missed.played_chance if self.missed else better - played

    @property
    def is_mistake(self) -> bool:
        if self.chance_lost is None:
            return self.cost > FORGIVEN_WORTH
        return self.cost > FORGIVEN_CARD_WORTH and self.chance_lost > FORGIVEN_CHANCE

    @property
    def goal(self) -> Goal:
        return self.missed.goal if self.missed else "win"

    @property
    def game(self) -> GameType | None:
        # A pass has no game, so the figures are then those of the bid.
        contract = self.better.odds.contract or self.played.odds.contract
        return contract.game if contract else None

    def reason(self, knowledge: Knowledge) -> TableReason | None:
        return reason_for(knowledge, self.better.move, self.played.move, self.game, self.goal)


def judge_call(knowledge: Knowledge, move: GameMove) -> Iterator[Judgement]:
    """Judges a call as if the bid ended the auction. Yields nothing if the expert agrees."""
    view, advised = knowledge.view, advise(knowledge, 0, 0).move
    if advised == move:
        return

    def weighed(call: GameMove) -> Weighed:
        if isinstance(call, Pass):
            bid = view.prompt.values[0] if isinstance(view.prompt, BidPrompt) else view.bid
            _, passing = weigh_call(view, bid, not isinstance(view.prompt, BidPrompt))
            return Weighed(call, MoveOdds(worth=round(passing)))
        bid = call.value if isinstance(call, Bid) else view.bid
        return Weighed(call, _odds(weigh_call(view, bid, isinstance(call, Hold))[0]))

    # A puzzle offers no jump bid, so the options are the two calls that the expert chose between.
    lowest = Bid(view.prompt.values[0]) if isinstance(view.prompt, BidPrompt) else Hold()
    other = lowest if advised == Pass() else Pass()
    yield _against_best("call", weighed(move), [weighed(advised), weighed(other)])


def judge_skat(knowledge: Knowledge, move: GameMove) -> Iterator[Judgement]:
    """Judges hand or pick-up, and the choice of hand game. Not announcing is never a mistake."""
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
    """Judges the game as if it had its best discards, and then the discards for that game."""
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
    rivals = [each for each in others if each.odds.contract != move.contract]
    best_of_each = {each.odds.contract: each for each in [ranked[0], *_ranked(rivals)][::-1]}
    yield _against_best("game", in_game[0], [ranked[0], *best_of_each.values()])
    yield _against_best("discards", _weighed(found[own.move]), [in_game[0], *others])


def is_advised(knowledge: Knowledge, move: GameMove, budget_seconds: float) -> bool:
    """Whether a hint advises this move. It is then no mistake, even if another sample disagrees."""
    return is_among(move, [advise(knowledge, 0, budget_seconds).move])


def is_judged(contract: Contract) -> bool:
    """False for a Spitze or a Revolution, which the evaluator cannot estimate."""
    return not contract.spitze and not contract.revolution


def _ranked(options: list[Weighed]) -> list[Weighed]:
    return sorted(options, key=lambda each: -(each.odds.worth or 0))


def _against_best(kind: DecisionKind, played: Weighed, options: list[Weighed]) -> Judgement:
    """The first of the options is the better move."""
    least = (options[0].odds.worth or 0) - FORGIVEN_WORTH
    good = dict.fromkeys(each.move for each in options if (each.odds.worth or 0) >= least)
    return Judgement(kind, played, options[0], tuple(good))


def _odds(prospect: Prospect) -> MoveOdds:
    return MoveOdds(round(100 * prospect.chance), round(prospect.worth), prospect.contract)


def _weighed(option: Option) -> Weighed:
    odds = MoveOdds(round(100 * option.chance), round(option.worth), option.move.contract)
    return Weighed(option.move, odds)
