"""Judging puzzles again, with another seed and ten times the budget."""

from tools.puzzles.judges import judge
from tools.puzzles.mining import BUDGETS, MARGIN
from vorhand.bots.seats import knowledge_at
from vorhand.coach.position import is_among
from vorhand.coach.puzzle_book import Problem, kind_of

BUDGET = 10 * BUDGETS[-1]
LEAST_KEPT = 0.98


def keeps_its_answers(problem: Problem, seed: int, budget: float = BUDGET) -> bool:
    """Every answer must still beat every other move by a third of the margin, and none may fall
    more than half the margin behind the best."""
    game = problem.position.game()
    assert game.turn is not None
    rated, margin = judge(knowledge_at(game, game.turn), seed, budget), MARGIN[kind_of(game)]
    weakest = min(each.worth for each in rated if is_among(each.move, problem.answers))
    rival = max(each.worth for each in rated if not is_among(each.move, problem.answers))
    return weakest - rival >= margin / 3 and rated[0].worth - weakest <= margin / 2
