"""Setting a puzzle, from the book or from the learner's own mistakes, and judging the answer."""

from msgspec.structs import replace

from vorhand.bots.seats import knowledge_at
from vorhand.coach.position import Position, after, after_answer, is_among, learners_view, scene_of
from vorhand.coach.puzzle_book import kind_of, read_book
from vorhand.coach.puzzle_rating import after_trying, daily, next_for
from vorhand.coach.reasons import reason_for
from vorhand_protocol.errors import NoSuchExercise, Refused
from vorhand_protocol.exercises import AnswerPuzzle, GetPuzzle, Puzzle, PuzzleJudged
from vorhand_protocol.learners import Learner

_OWN = "own-"


def set_puzzle(request: GetPuzzle, learner: Learner, identity: str, day: int) -> Puzzle | None:
    if request.source == "mistakes":
        for own in learner.mistakes:
            if request.theme in (None, own.reason.theme):
                return _puzzle(_OWN + own.id, Position(own.deal, own.moves, own.rules), None)
        return None
    book = list(read_book().values())
    on_theme = [entry for entry in book if request.theme in (None, entry.theme)]
    is_daily = request.source == "daily"
    entry = daily(book, day) if is_daily else next_for(learner.puzzles, on_theme, identity)
    return entry and _puzzle(str(entry.number), entry.problem().position, entry.rating)


def has_tried_daily(learner: Learner, day: int) -> bool:
    return daily(list(read_book().values()), day).number in learner.puzzles.recent


def judge_puzzle(request: AnswerPuzzle, learner: Learner) -> tuple[PuzzleJudged, Learner]:
    """With the learner's record after it."""
    key, move = request.puzzle, request.answer
    own = next((own for own in learner.mistakes if _OWN + own.id == key), None)
    entry = read_book().get(int(key)) if key.isdecimal() else None
    if own is not None:
        position, answers, odds = Position(own.deal, own.moves, own.rules), own.good, None
    elif entry is not None:
        position, answers, odds = entry.problem()
    else:
        raise Refused(NoSuchExercise())

    game = position.game()
    seat = game.turn
    assert seat is not None
    played, is_right = after_answer(game, move), is_among(move, answers)
    known, best = knowledge_at(game, seat), move if is_right else answers[0]
    # The reason speaks of the solver's own move where it can, and else of the puzzle's pair.
    tempting = odds.other if odds else own.played if own else move
    pairs = [(best, tempting if is_right else move), (answers[0], tempting)]
    reasons = (reason_for(known, *pair) for pair in pairs)
    reason = next(filter(None, reasons), own.reason if own else None)
    # Grading knew which game a bidder had in mind, and the position alone does not tell.
    if own is not None and game.stage == "auction":
        reason = own.reason

    later = learner
    if entry is not None:
        later = replace(learner, puzzles=after_trying(learner.puzzles, entry, is_right=is_right))
    elif own is not None:
        # Until it is solved, a mistake comes back after the others.
        others = tuple(each for each in learner.mistakes if each != own)
        later = replace(learner, mistakes=others if is_right else (*others, own))
    view = learners_view(played if is_right else after(game, best), seat)
    rating, change = later.puzzles.rating, later.puzzles.rating - learner.puzzles.rating
    return PuzzleJudged(request.id, is_right, answers, reason, odds, view, rating, change), later


def _puzzle(key: str, position: Position, rating: int | None) -> Puzzle:
    game = position.game()
    assert game.turn is not None
    return Puzzle(key, kind_of(game), rating, scene_of([game], game.turn, asks_for_move=True))
