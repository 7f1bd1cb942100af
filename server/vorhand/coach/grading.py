"""What one player gave away in a finished game, and their luck. For worker processes."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random

from vorhand.bots.arena import lead_of, player_at, points_in
from vorhand.bots.knowledge import Knowledge
from vorhand.bots.levels import FULL_BUDGET_SECONDS
from vorhand.bots.seats import knowledge_at
from vorhand.coach import judging
from vorhand.coach.card_judging import judge_card
from vorhand.coach.decisions import Decision, decisions, mover
from vorhand.coach.judging import Judgement
from vorhand.coach.learning import Findings
from vorhand.coach.own_mistakes import OwnProblem
from vorhand.skat.house.bock import game_dealt
from vorhand.skat.scoring import with_deal
from vorhand.skat.turns import make_move
from vorhand_protocol.game import Deal
from vorhand_protocol.grades import Grade, Mistake, Part
from vorhand_protocol.house_rules import HouseRules, Scoring, Stretch
from vorhand_protocol.learners import OwnMistake
from vorhand_protocol.moves import Bid, Declare, GameMove, Play
from vorhand_protocol.replays import Said
from vorhand_protocol.table import Review
from vorhand_protocol.view import BidPrompt, CardPrompt, HoldPrompt, SkatPrompt

# A mistake becomes a puzzle if it loses this much: percent of chance for a card in a declared
# game, and list points otherwise.
CLEAR_FROM = 12
MOST_GOOD_ANSWERS = 12


def grade(
    review: Review,
    auction: Sequence[Said],
    position: int,
    *,
    budget_seconds: float = FULL_BUDGET_SECONDS,
) -> Findings:
    found: list[tuple[Mistake, OwnMistake | None]] = []
    for decision in decisions(review, auction):
        if decision.game.turn == position:
            knowledge = knowledge_at(decision.game, position, review.row.scoring)
            question = knowledge, decision.move, budget_seconds
            for judgement in _judge(*question):
                if judgement.is_mistake and not judging.is_advised(*question):
                    mistake = _mistake(decision, knowledge, judgement)
                    found.append((mistake, _as_puzzle(decision, mistake, judgement)))
    # Each bid too many is the same mistake again, so only the costliest call counts.
    calls = sorted((each for each in found if each[0].kind == "call"), key=lambda it: it[0].cost)
    found = calls[-1:] + [each for each in found if each[0].kind != "call"]
    mistakes = tuple(mistake for mistake, _ in found)
    puzzles = tuple(puzzle for _, puzzle in found if puzzle)
    lead, luck = _lead(review, position), _luck(review, position)
    return Findings(Grade(position, mistakes, lead, luck), puzzles)


def _judge(knowledge: Knowledge, move: GameMove, budget_seconds: float) -> Iterator[Judgement]:
    view = knowledge.view
    match view.prompt, move:
        case BidPrompt() | HoldPrompt(), _:
            yield from judging.judge_call(knowledge, move)
        case SkatPrompt(), _:
            yield from judging.judge_skat(knowledge, move)
        case _, Declare() as declared:
            yield from judging.judge_declaration(knowledge, declared, budget_seconds)
        case CardPrompt(cards=[_, _, *_]), Play(card):
            yield judge_card(knowledge, card, budget_seconds)


def _mistake(decision: Decision, knowledge: Knowledge, judgement: Judgement) -> Mistake:
    game, (kind, played, better, _, missed) = decision.game, judgement
    part: Part = "discarding"
    step, bid = 0, game.auction.bid
    if kind == "call":
        assert decision.position is not None
        bids = [each.move.value for each in (played, better) if isinstance(each.move, Bid)]
        part, step, bid = "bidding", len(decision.position.moves), bids[0] if bids else bid
    elif kind == "card":
        part = "declaring" if game.turn == game.auction.winner else "defending"
        part, step = "ramsch" if game.is_ramsch else part, 3 * len(game.tricks) + len(game.trick)
    moves, odds = (played.move, better.move), (played.odds, better.odds)
    reason = judgement.reason(knowledge)
    return Mistake(kind, part, step, bid, *moves, judgement.cost, *odds, reason, missed)


def _as_puzzle(decision: Decision, mistake: Mistake, judgement: Judgement) -> OwnMistake | None:
    shortfall = judgement.chance_lost or judgement.cost
    is_clear = shortfall >= CLEAR_FROM and len(judgement.good) <= MOST_GOOD_ANSWERS
    # After a jump bid, both the lowest bid and a pass may be good.
    has_no_wrong_answer = mistake.kind == "call" and len(judgement.good) > 1
    if decision.position is None or not is_clear or has_no_wrong_answer or mistake.reason is None:
        return None
    text = OwnProblem(decision.position, mistake.played, judgement.good).text()
    return OwnMistake("", mistake.cost, mistake.reason.theme, text, judgement.game, judgement.goal)


def _lead(review: Review, position: int) -> float:
    row = review.row
    lines = with_deal((), row.playing, row.playing, row.kind, row.scores, row.scoring)
    totals = {line.player: line.total for line in lines}
    return lead_of(position, [totals[player] for player in row.playing])


def _luck(review: Review, position: int) -> float:
    stretch = Stretch(1, review.row.bocks, ramsch=not any(review.calls))
    return lead_of(position, _expert_points(review.deal, review.rules, stretch, review.row.scoring))


@lru_cache(maxsize=16)
def _expert_points(deal: Deal, rules: HouseRules, stretch: Stretch, scoring: Scoring) -> list[int]:
    """Each position's points when three experts play the deal without search."""
    game, move_in = game_dealt(deal, rules, (stretch,)), player_at("expert", 0, Random(0))
    while game.turn is not None:
        game = make_move(game, mover(game), move_in(game))
    return points_in(game, scoring)
