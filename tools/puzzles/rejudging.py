"""Judging puzzles again, with another seed and ten times the budget."""

from tools.puzzles.judges import judge
from tools.puzzles.mining import BUDGETS, TERMS
from vorhand.bots.seats import knowledge_at
from vorhand.coach.puzzle_book import Problem, solves

BUDGET = 10 * BUDGETS[-1]
LEAST_KEPT = 0.98


def keeps_its_answers(problem: Problem, seed: int, budget: float = BUDGET) -> bool:
    """Every answer must still beat every other move by a third of the margin, and none may fall
    more than half the margin behind the best."""
    game, kind = problem.position.game(), problem.kind()
    assert game.turn is not None
    rated, margin = judge(knowledge_at(game, game.turn), kind, seed, budget), TERMS[kind].margin
    weakest = min(each.worth for each in rated if solves(kind, each.move, problem.answers))
    rival = max(each.worth for each in rated if not solves(kind, each.move, problem.answers))
    return weakest - rival >= margin / 3 and rated[0].worth - weakest <= margin / 2
