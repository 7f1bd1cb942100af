"""What the coach runs inside a worker process. The server imports this, so numba is loaded late."""

from vorhand.bots.knowledge import Knowledge
from vorhand.coach.learning import Findings
from vorhand.skat.game import Game
from vorhand_protocol.analysis import Analysis, Hint, SecondOpinion
from vorhand_protocol.replays import Said
from vorhand_protocol.table import Review


def analyse(finished: Review | Game) -> Analysis | None:
    from vorhand.coach import analysis

    return analysis.analyse(finished)


def second_opinion(finished: Review | Game, step: int) -> SecondOpinion | None:
    from vorhand.coach import analysis

    return analysis.second_opinion(finished, step)


def grade(review: Review, auction: tuple[Said, ...], position: int) -> Findings:
    from vorhand.coach import grading

    return grading.grade(review, auction, position)


def hint(knowledge: Knowledge) -> Hint:
    from vorhand.coach import hints

    return hints.hint(knowledge)
