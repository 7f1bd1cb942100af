"""The reason that separates a better move from a worse one, from the mover's knowledge alone.

Which move is better is for the expert to say. Each module here yields the reasons that hold for
such a pair, the most telling first.
"""

from collections import Counter
from collections.abc import Iterable, Iterator

from vorhand.bots.knowledge import Knowledge
from vorhand.coach.reasons import calls, discards, following, games, leads, null_cards, ramsch_cards
from vorhand.coach.reasons.card_facts import CardFacts
from vorhand.skat.cards import TRUMPS_IN
from vorhand_protocol.game import GameType
from vorhand_protocol.moves import Bid, Declare, GameMove, Hold, Pass, PickUp, Play
from vorhand_protocol.reasons import Goal, TableReason
from vorhand_protocol.view import BidPrompt, HoldPrompt

# These say nothing about a schwarz, where only tricks count.
_ABOUT_POINTS = {
    "cheap_trump",
    "lead_few_points",
    "smear",
    "smear_on_top_card",
    "smear_for_partner",
    "bring_home",
    "give_few_points",
    "risk_few_points",
}


def reason_for(
    knowledge: Knowledge,
    better: GameMove,
    worse: GameMove,
    game: GameType | None = None,
    goal: Goal = "win",
) -> TableReason | None:
    """Both moves must be legal. `game` is the one that a bidder would play, if that is known, and
    `goal` is what the better card does better."""
    return next(reasons_for(knowledge, better, worse, game, goal), None)


def reason_against(
    knowledge: Knowledge, better: GameMove, worse: Iterable[GameMove], game: GameType | None = None
) -> TableReason | None:
    """The reason that applies to most of the worse moves. On a tie, the earliest move's."""
    found = [reason for move in worse if (reason := reason_for(knowledge, better, move, game))]
    times = Counter(reason.code for reason in found)
    return max(found, key=lambda reason: times[reason.code], default=None)


def reasons_for(
    knowledge: Knowledge,
    better: GameMove,
    worse: GameMove,
    game: GameType | None = None,
    goal: Goal = "win",
) -> Iterator[TableReason]:
    view = knowledge.view
    if better == worse:
        return
    is_call = isinstance(view.prompt, BidPrompt | HoldPrompt)
    match better, worse:
        case Play(card), Play(other) if view.ramsch:
            yield from ramsch_cards.reasons(knowledge, card, other)
        case Play(card), Play(other):
            yield from _for_card(CardFacts(knowledge, card, other, goal))
        case Bid() | Hold(), Pass() if is_call:
            yield from calls.for_bidding(view.hand, _value_of(better, view.bid), game)
        case Pass() | Bid(), Bid() | Hold() if is_call:
            lower = better.value if isinstance(better, Bid) else None
            yield from calls.against_bidding(view.hand, _value_of(worse, view.bid), lower, game)
        case Declare(contract), PickUp():
            yield from games.for_hand(view.hand, contract, view.bid)
        case PickUp(), Declare(contract):
            yield from games.for_skat(view.hand, contract)
        case Declare() as one, Declare() as another:
            if one.contract != another.contract:
                yield from games.for_game(view.hand, one, another, view.bid)
            else:
                yield from discards.reasons(view.hand, one, another)


def _for_card(now: CardFacts) -> Iterator[TableReason]:
    if now.spitze and now.declares and now.other == TRUMPS_IN[now.game][-1]:
        yield now.because("keep_spitze", "keeping_cards")
    module = null_cards if now.game == "null" else following if now.trick else leads
    counts_points = now.goal not in ("schwarz", "one_trick")
    yield from (it for it in module.reasons(now) if counts_points or it.code not in _ABOUT_POINTS)


def _value_of(call: GameMove, bid: int) -> int:
    return call.value if isinstance(call, Bid) else bid
