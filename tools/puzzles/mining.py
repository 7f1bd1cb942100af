"""Self-play, in which each decision is screened cheaply and the few survivors are confirmed."""

from collections import Counter
from collections.abc import Iterator
from math import log2
from random import Random

from tools.puzzles.judges import Rated, judge, solve
from vorhand.bots import levels
from vorhand.bots.expert.bidding import call
from vorhand.bots.expert.card_choice import card_by_instinct
from vorhand.bots.knowledge import Knowledge
from vorhand.bots.seats import knowledge_at
from vorhand.coach.position import Position, after, is_among
from vorhand.coach.puzzle_book import Entry, Problem, kind_of
from vorhand.coach.reasons import reason_against, reason_for
from vorhand.skat.cards import DECK
from vorhand.skat.deal import deal_out
from vorhand.skat.game import Game
from vorhand_protocol.exercises import Odds, PuzzleKind
from vorhand_protocol.moves import Declare, GameMove, Pass, Play
from vorhand_protocol.view import BidPrompt, CardPrompt, HoldPrompt, SkatPrompt

# Of every 100 puzzles.
SHARES: dict[PuzzleKind, int] = {"bid": 15, "discard": 10, "lead": 11, "play": 34, "defend": 30}
# Answers within EQUAL of the best count. All others must lie a MARGIN below every one of those.
# Cards are compared in percent of winning, and the rest in list points.
EQUAL: dict[PuzzleKind, int] = {"bid": 0, "discard": 4, "lead": 3, "play": 3, "defend": 3}
MARGIN: dict[PuzzleKind, int] = {"bid": 45, "discard": 22, "lead": 20, "play": 20, "defend": 20}
# With open cards too, the answers must win so many percent more of the sampled deals.
SOLVED_MARGIN = 15
# Only a position that passes at one budget goes on to the next. The last two must agree.
BUDGETS = (0, 1, 4)
# No single reason gets more than this share of a kind.
MOST_OF_ONE_REASON = 0.36
_LEAST_CARDS, _MOST_ANSWERS = 3, 4
# A hand that wins less often than this tempts nobody to bid.
_TEMPTING_CHANCE = 0.25


def mine(count: int, seed: int) -> Iterator[Entry]:
    """A game gives at most one puzzle of each kind."""
    random = Random(f"puzzles {seed}")
    wanted = {kind: -(-count * share // 100) for kind, share in SHARES.items()}
    missing = Counter(wanted)
    codes = {kind: Counter[str]() for kind in SHARES}
    while +missing:
        found: set[PuzzleKind] = set()
        for position, game in _decisions(random):
            kind, judging_seed = kind_of(game), random.getrandbits(32)
            if not missing[kind] or kind in found:
                continue
            most = MOST_OF_ONE_REASON * wanted[kind]
            full = {code for code, times in codes[kind].items() if times >= most}
            if puzzle := puzzle_at(position, game, judging_seed, full):
                code, entry = puzzle
                found.add(kind)
                missing[kind] -= 1
                codes[kind][code] += 1
                yield entry


def puzzle_at(
    position: Position, game: Game, seed: int, unwanted: set[str]
) -> tuple[str, Entry] | None:
    """With the code of its reason, which must not be among the unwanted."""
    assert game.turn is not None
    known, kind = knowledge_at(game, game.turn), kind_of(game)
    earlier: set[GameMove] = set()
    for budget in BUDGETS:
        rated = judge(known, seed + budget, budget)
        good = _clearly_best(kind, rated, is_glance=not budget)
        answers, worse = tuple(each.move for each in rated[:good]), rated[good:][:10]
        if not answers or (budget == BUDGETS[-1] and set(answers) != earlier):
            return None
        reason = reason_against(known, answers[0], [each.move for each in worse])
        if reason is None or reason.code in unwanted:
            return None
        if kind == "bid" and answers == (Pass(),) and rated[0].chance < _TEMPTING_CHANCE:
            return None
        if budget == BUDGETS[1] and game.contract and not _solver_agrees(known, answers, seed):
            return None
        earlier = set(answers)
    assert reason is not None
    other = next(each for each in worse if reason_for(known, answers[0], each.move) == reason)
    if game.stage == "auction" and not expert_agrees(known, answers[0], other.move):
        return None
    if game.stage == "declaring" and kind == "bid" and not _is_hand_question(answers[0], other):
        return None
    odds = Odds(round(100 * rated[0].chance), other.move, round(100 * other.chance))
    rating = _difficulty(known, kind, rated, good)
    return reason.code, Entry.of(reason.theme, rating, Problem(position, answers, odds))


def _decisions(random: Random) -> Iterator[tuple[Position, Game]]:
    """Those of one game that could be puzzles. Beginners bid, which costs no time, and club
    players do the rest."""
    deal = deal_out(tuple(random.sample(DECK, len(DECK))))
    game, moves, calls = Game.dealt(deal), list[GameMove](), []
    # The first two tricks are dearest to judge and rarely clear, so most games skip them.
    most_cards = random.choice((8, 8, 8, 10))
    while game.turn is not None:
        known, here = knowledge_at(game, game.turn), (Position(deal, tuple(moves)), game)
        match known.view.prompt:
            case BidPrompt() | HoldPrompt():
                calls.append(here)
                move = levels.choose(known, "beginner", seed=0)
            case SkatPrompt():
                yield random.choice([calls[0], *calls[-3:]])
                move = levels.choose(known, "beginner", seed=0)
            case CardPrompt(cards=cards):
                if len(cards) > 1 and _LEAST_CARDS <= len(known.view.hand) <= most_cards:
                    yield here
                move = Play(card_by_instinct(known))
            case _:
                yield here
                move = levels.choose(known, "club", seed=0)
        game = after(game, move)
        moves.append(move)


def _clearly_best(kind: PuzzleKind, rated: list[Rated], *, is_glance: bool) -> int:
    """How many of the answers count, or 0 if some answer is neither as good nor clearly worse."""
    # A glance is rough, so it lets near misses through.
    margin = MARGIN[kind] * (0.75 if is_glance else 1)
    good = sum(each.worth >= rated[0].worth - EQUAL[kind] for each in rated)
    # A puzzle is none if most moves solve it.
    if good > min(_MOST_ANSWERS, (len(rated) + 1) // 2 + is_glance, len(rated) - 1):
        return 0
    return good if rated[good - 1].worth - rated[good].worth >= margin else 0


def _is_hand_question(answer: GameMove, other: Rated) -> bool:
    """Whether a plain hand game stands against the skat, and the worse of the two is tempting."""
    hands = [move.contract for move in (answer, other.move) if isinstance(move, Declare)]
    return len(hands) == 1 and not hands[0].announced and other.chance >= _TEMPTING_CHANCE


def expert_agrees(known: Knowledge, answer: GameMove, other: GameMove) -> bool:
    """With a call, since it also thinks of hand games, and with the game that the reason names:
    five small hearts are no reason to bid on a hand that is a null."""
    prompt = known.view.prompt
    assert isinstance(prompt, BidPrompt | HoldPrompt)
    advice = call(known.view, prompt)
    game = advice.why.contract.game if advice.why.contract else None
    is_same_reason = reason_for(known, answer, other, game) == reason_for(known, answer, other)
    return advice.move == answer and is_same_reason


def _solver_agrees(known: Knowledge, answers: tuple[GameMove, ...], seed: int) -> bool:
    """Otherwise a card may only seem best because the networks misplay what follows another."""
    chances = solve(known, seed)
    others = [chance for move, chance in chances.items() if move not in answers]
    return bool(chances) and min(chances[move] for move in answers) - max(others) >= SOLVED_MARGIN


def _difficulty(known: Knowledge, kind: PuzzleKind, rated: list[Rated], good: int) -> int:
    """A puzzle is harder if weaker players miss it, few answers count, and the margin is small."""
    answers = [each.move for each in rated[:good]]
    misses = [
        not is_among(levels.choose(known, level, seed=0), answers) for level in ("beginner", "club")
    ]
    choice = min(log2(len(rated) / good), 4)
    narrowness = MARGIN[kind] / (rated[good - 1].worth - rated[good].worth)
    rating = 650 + 300 * misses[0] + 350 * misses[1] + 90 * choice + 300 * narrowness
    return int(round(rating, -1))
