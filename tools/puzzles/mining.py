"""Self-play, in which each decision is screened cheaply and the few survivors are confirmed."""

from collections.abc import Iterator
from math import log2
from random import Random
from typing import NamedTuple

from tools.puzzles.judges import Rated, judge, solve
from tools.puzzles.variety import Quota, guesses_that_solve
from vorhand.bots import levels
from vorhand.bots.expert.bidding import call
from vorhand.bots.expert.card_choice import card_by_instinct
from vorhand.bots.expert.player import advise
from vorhand.bots.knowledge import Knowledge
from vorhand.bots.seats import knowledge_at
from vorhand.coach.position import Position, after
from vorhand.coach.puzzle_book import BookLine, Problem, kind_of_card, solves
from vorhand.coach.reasons import reason_against, reason_for
from vorhand.coach.reasons.hand_facts import longest_suit
from vorhand.skat.cards import DECK
from vorhand.skat.deal import deal_out
from vorhand.skat.game import Game
from vorhand_protocol.exercises import PuzzleKind, PuzzleOdds
from vorhand_protocol.game import Contract
from vorhand_protocol.moves import Declare, GameMove, Pass, PickUp, Play
from vorhand_protocol.view import BidPrompt, CardPrompt, HoldPrompt, SkatPrompt


class Terms(NamedTuple):
    """Cards are compared in percent of winning, and the rest in list points."""

    # The percentage of the book's puzzles that are of this kind.
    share: int
    # Moves within `equal` of the best are right. Every other move must be `margin` below them all.
    equal: int
    margin: int


TERMS: dict[PuzzleKind, Terms] = {
    "bid": Terms(12, 0, 45),
    # Playing hand adds one level, which is worth 24 points at most.
    "skat": Terms(10, 3, 10),
    "game": Terms(10, 4, 22),
    "discard": Terms(10, 4, 22),
    "lead": Terms(10, 3, 20),
    "play": Terms(25, 3, 20),
    "defend": Terms(23, 3, 20),
}
# With open cards too, the answers must win so many percent more of the sampled deals.
SOLVED_MARGIN = 15
# Only a position that passes at one budget goes on to the next. The last two must agree.
BUDGETS = (0, 1, 4)
_CARD_KINDS = ("lead", "play", "defend")
_LEAST_CARDS, _MOST_ANSWERS = 3, 4
# With a lower chance of winning, nobody is tempted to bid, to play hand, or to name that game.
_TEMPTING_BID, _TEMPTING_HAND, _TEMPTING_GAME = 0.25, 0.6, 0.4
# For the expert without search that rates a puzzle's difficulty. It is separate from the levels'
# sloppiness, so that tuning a level does not change the book.
_SLOPPINESS = 0.5


def mine(count: int, seed: int) -> Iterator[BookLine]:
    """A game gives at most one puzzle of each kind."""
    random = Random(f"puzzles {seed}")
    quotas = {kind: Quota(kind, -(-count * terms.share // 100)) for kind, terms in TERMS.items()}
    while wanted := {kind for kind, quota in quotas.items() if quota.missing}:
        for kind, position, game in _decisions(random, wanted.isdisjoint(_CARD_KINDS)):
            if kind in wanted and (
                entry := puzzle_at(kind, position, game, random.getrandbits(32), quotas[kind])
            ):
                wanted.remove(kind)
                yield entry


def puzzle_at(
    kind: PuzzleKind, position: Position, game: Game, seed: int, quota: Quota
) -> BookLine | None:
    """The puzzle at this position, if it is clear and fits the quota. Counts it in the quota."""
    assert game.turn is not None
    known = knowledge_at(game, game.turn)
    if kind == "skat" and not _may_give_wanted_reason(known, quota):
        return None
    earlier: tuple[GameMove, ...] = ()
    for budget in BUDGETS:
        rated = judge(known, kind, seed + budget, budget)
        good = _clearly_best(kind, rated, is_glance=not budget)
        answers = tuple(each.move for each in rated[:good])
        if not answers or (budget == BUDGETS[-1] and not _are_alike(kind, answers, earlier)):
            return None
        worse = _tempting(known, kind, rated[0], rated[good:])
        reason = reason_against(known, answers[0], [each.move for each in worse])
        guesses = guesses_that_solve(known, answers)
        if reason is None or not quota.has_room(reason, guesses):
            return None
        if budget == BUDGETS[1] and game.contract and not _solver_agrees(known, answers, seed):
            return None
        earlier = answers
    assert reason is not None
    other = next(each for each in worse if reason_for(known, answers[0], each.move) == reason)
    if kind == "bid" and not expert_agrees(known, answers[0], other.move):
        return None
    quota.count(reason, guesses)
    odds = PuzzleOdds(round(100 * rated[0].chance), other.move, round(100 * other.chance))
    rating = _difficulty(known, kind, rated, good)
    return BookLine.of(reason.theme, rating, Problem(position, answers, odds))


def _decisions(random: Random, ends_early: bool) -> Iterator[tuple[PuzzleKind, Position, Game]]:
    """Plays one game, and yields the decisions that could be puzzles. `ends_early` stops before the
    first card. Beginners bid, since they are fast, and the expert does the rest without search."""
    deal = deal_out(tuple(random.sample(DECK, len(DECK))))
    game, moves, calls = Game.dealt(deal), list[GameMove](), []
    # The first two tricks are slowest to judge and rarely clear, so most games skip them.
    most_cards = random.choice((8, 8, 8, 10))
    while game.turn is not None and not (ends_early and game.contract):
        known, here = knowledge_at(game, game.turn), (Position(deal, tuple(moves)), game)
        match known.view.prompt:
            case BidPrompt() | HoldPrompt():
                calls.append(here)
                move = levels.choose(known, "beginner", seed=0)
            case SkatPrompt():
                yield "bid", *random.choice([calls[0], *calls[-3:]])
                yield "skat", *here
                move = levels.choose(known, "beginner", seed=0)
            case CardPrompt(cards=cards):
                if len(cards) > 1 and _LEAST_CARDS <= len(known.view.hand) <= most_cards:
                    yield kind_of_card(game), *here
                move = Play(card_by_instinct(known))
            case _:
                yield "game", *here
                yield "discard", *here
                if ends_early:
                    return
                move = advise(known, 0, 0).move
        game = after(game, move)
        moves.append(move)


def _may_give_wanted_reason(known: Knowledge, quota: Quota) -> bool:
    """A cheap check that avoids weighing every skat for a puzzle that the quota would refuse."""
    assert isinstance(known.view.prompt, SkatPrompt)
    hands = [Declare(offer.contract) for offer in known.view.prompt.contracts]
    pairs = [pair for hand in hands for pair in ((hand, PickUp()), (PickUp(), hand))]
    reasons = ((better, reason_for(known, better, worse)) for better, worse in pairs)
    return any(
        why and quota.has_room(why, guesses_that_solve(known, (move,))) for move, why in reasons
    )


def _tempting(known: Knowledge, kind: PuzzleKind, best: Rated, worse: list[Rated]) -> list[Rated]:
    """The wrong moves that the puzzle may be about, the best first."""
    contract, suit = _contract_of(best.move), Contract(longest_suit(known.view.hand))
    match kind:
        case "bid":
            return worse if best.move != Pass() or best.chance >= _TEMPTING_BID else []
        case "skat" if contract:
            return [] if contract.announced else [it for it in worse if it.move == PickUp()]
        case "skat":
            plain = [it for it in worse if (hand := _contract_of(it.move)) and not hand.announced]
            return [it for it in plain[:1] if it.chance >= _TEMPTING_HAND]
        case "game":
            longest = [it for it in worse if _contract_of(it.move) == suit]
            return longest or [it for it in worse[:1] if it.chance >= _TEMPTING_GAME]
        case "discard":
            return [it for it in worse if _contract_of(it.move) == contract][:10]
    return worse


def _contract_of(move: GameMove) -> Contract | None:
    return move.contract if isinstance(move, Declare) else None


def _are_alike(kind: PuzzleKind, one: tuple[GameMove, ...], other: tuple[GameMove, ...]) -> bool:
    return len(one) == len(other) and all(solves(kind, move, other) for move in one)


def _clearly_best(kind: PuzzleKind, rated: list[Rated], *, is_glance: bool) -> int:
    """The number of right answers, or 0 if some move is neither right nor clearly worse."""
    # A glance is rough, so it lets near misses through.
    margin = TERMS[kind].margin * (0.75 if is_glance else 1)
    good = sum(each.worth >= rated[0].worth - TERMS[kind].equal for each in rated)
    # A position that most moves solve is too easy.
    if good > min(_MOST_ANSWERS, (len(rated) + 1) // 2 + is_glance, len(rated) - 1):
        return 0
    return good if rated[good - 1].worth - rated[good].worth >= margin else 0


def expert_agrees(known: Knowledge, answer: GameMove, other: GameMove) -> bool:
    """Whether the expert, which also considers hand games, makes this call, and bids for the game
    that the reason names. Five small hearts are no reason to bid on a hand that is a null."""
    prompt = known.view.prompt
    assert isinstance(prompt, BidPrompt | HoldPrompt)
    advice = call(known.view, prompt)
    game = advice.why.contract.game if advice.why.contract else None
    is_same_reason = reason_for(known, answer, other, game) == reason_for(known, answer, other)
    return advice.move == answer and (answer == Pass() or is_same_reason)


def _solver_agrees(known: Knowledge, answers: tuple[GameMove, ...], seed: int) -> bool:
    """Rules out a card that only seems best because the networks misplay after the other cards."""
    chances = solve(known, seed)
    others = [chance for move, chance in chances.items() if move not in answers]
    return bool(chances) and min(chances[move] for move in answers) - max(others) >= SOLVED_MARGIN


def _difficulty(known: Knowledge, kind: PuzzleKind, rated: list[Rated], good: int) -> int:
    """A puzzle is harder if weaker players miss it, few answers count, and the margin is small."""
    answers = tuple(each.move for each in rated[:good])
    beginners = levels.choose(known, "beginner", seed=0)
    hasty = advise(known, 0, 0, own_sloppiness=_SLOPPINESS).move
    misses = [not solves(kind, move, answers) for move in (beginners, hasty)]
    choice = min(log2(len(rated) / good), 4)
    narrowness = TERMS[kind].margin / (rated[good - 1].worth - rated[good].worth)
    rating = 650 + 300 * misses[0] + 350 * misses[1] + 90 * choice + 300 * narrowness
    return int(round(rating, -1))
