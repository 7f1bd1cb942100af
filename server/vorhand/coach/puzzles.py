"""Picks a puzzle, from the book or from the learner's own mistakes, and judges the answer."""

from msgspec.structs import replace

from vorhand.bots.seats import knowledge_at
from vorhand.coach.own_mistakes import OwnProblem
from vorhand.coach.position import Position, after, after_answer, learners_view, scene_of
from vorhand.coach.puzzle_book import kind_of, read_book, solves
from vorhand.coach.puzzle_rating import after_trying, daily, next_for
from vorhand.coach.reasons import reason_for
from vorhand_protocol.errors import NoSuchExercise, Refused
from vorhand_protocol.exercises import AnswerPuzzle, GetPuzzle, Puzzle, PuzzleJudged
from vorhand_protocol.learners import Learner
from vorhand_protocol.moves import GameMove

_OWN = "own-"


def set_puzzle(request: GetPuzzle, learner: Learner, identity: str, day: int) -> Puzzle | None:
    if request.source == "mistakes":
        for own in learner.mistakes:
            if request.theme in (None, own.theme):
                position, played, good = OwnProblem.read(own.text)
                return _puzzle(_OWN + own.id, position, good[0], played, None)
        return None
    book = list(read_book().values())
    on_theme = [entry for entry in book if request.theme in (None, entry.theme)]
    is_daily = request.source == "daily"
    entry = daily(book, day) if is_daily else next_for(learner.puzzles, on_theme, identity)
    if entry is None:
        return None
    position, answers, odds = entry.problem()
    return _puzzle(str(entry.number), position, answers[0], odds.other, entry.rating)


def has_tried_daily(learner: Learner, day: int) -> bool:
    return daily(list(read_book().values()), day).number in learner.puzzles.recent


def judge_puzzle(request: AnswerPuzzle, learner: Learner) -> tuple[PuzzleJudged, Learner]:
    """Returns the verdict, and the learner's updated record."""
    key, move = request.puzzle, request.answer
    own = next((own for own in learner.mistakes if _OWN + own.id == key), None)
    entry = read_book().get(int(key)) if key.isdecimal() else None
    if own is not None:
        (position, tempting, answers), odds = OwnProblem.read(own.text), None
    elif entry is not None:
        position, answers, odds = entry.problem()
        tempting = odds.other
    else:
        raise Refused(NoSuchExercise())

    game = position.game()
    seat, kind = game.turn, kind_of(game, answers[0], tempting)
    assert seat is not None
    after_answer(game, move)
    is_right = solves(kind, move, answers)
    # The right game is shown with its best discards, since the learner's were not judged.
    best = next((each for each in answers if solves(kind, move, (each,))), answers[0])
    # Prefer a reason about the learner's move. Failing that, compare the puzzle's own two moves.
    pairs = [(best, tempting if is_right else move), (answers[0], tempting)]
    known, aim = knowledge_at(game, seat), (own.game, own.goal) if own else (None, "win")
    reason = next(filter(None, (reason_for(known, *pair, *aim) for pair in pairs)), None)

    later = learner
    if entry is not None:
        later = replace(learner, puzzles=after_trying(learner.puzzles, entry, is_right=is_right))
    elif own is not None:
        # Until it is solved, a mistake comes back after the others.
        others = tuple(each for each in learner.mistakes if each != own)
        later = replace(learner, mistakes=others if is_right else (*others, own))
    view = learners_view(after(game, best), seat)
    rating, change = later.puzzles.rating, later.puzzles.rating - learner.puzzles.rating
    return PuzzleJudged(request.id, is_right, answers, reason, odds, view, rating, change), later


def _puzzle(
    key: str, position: Position, best: GameMove, tempting: GameMove, rating: int | None
) -> Puzzle:
    game = position.game()
    assert game.turn is not None
    scene = scene_of([game], game.turn, asks_for_move=True)
    return Puzzle(key, kind_of(game, best, tempting), rating, scene)
