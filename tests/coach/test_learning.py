"""A learner's record and the progress that it shows."""

from msgspec.structs import replace

from vorhand.accounts.counts import statistics_of
from vorhand.coach.learning import Findings, merged, progress_of, with_game
from vorhand_protocol.grades import Grade, Mistake, MoveOdds
from vorhand_protocol.learners import Learner, Losses, OwnGame, OwnMistake, PuzzleRecord
from vorhand_protocol.moves import Hold, Pass
from vorhand_protocol.reasons import TableReason


def findings(part="bidding", cost=20, theme="bidding"):
    reason = TableReason("good_suit", theme)
    mistake = Mistake("call", part, 0, 18, Pass(), Hold(), cost, MoveOdds(), MoveOdds(), reason)
    puzzle = OwnMistake("", cost, theme, "")
    return Findings(Grade(0, (mistake,), 0, 0), (puzzle,))


def after(numbers, learner=None, **mistake):
    learner = learner or Learner()
    for number in numbers:
        learner = with_game(learner, "t", number, 1000 + number, findings(**mistake))
    return learner


def test_no_rate_is_shown_from_too_few_games():
    few = progress_of(after(range(9)), [], "")
    assert (few.games, few.per_game, few.periods, few.theme) == (9, None, (), None)
    assert progress_of(after(range(10)), [], "").per_game == Losses(20, 0, 0, 0, 0)
    assert statistics_of({"games": 9, "points": 900}).per_36 is None
    assert statistics_of({"games": 10, "points": 1000}).per_36 == 3600


def test_periods_go_by_when_games_were_played_and_not_when_they_were_graded():
    late = after(range(13, 23), part="defending", cost=5, theme="smearing")
    progress = progress_of(after(range(13), late), [OwnGame("t", 22, 0), OwnGame("t", 23, 1)], "")
    assert [(each.at, each.per_game) for each in progress.periods] == [
        (1012, Losses(20, 0, 0, 0, 0)),
        (1022, Losses(0, 0, 0, 5, 0)),
    ]
    assert progress.per_game == Losses(11.3, 0, 0, 2.2, 0)
    assert (progress.theme, progress.theme_count) == ("bidding", 13)
    assert progress.ungraded == (OwnGame("t", 23, 1),)


def test_mistakes_in_a_ramsch_lead_to_no_lesson_on_declared_games():
    progress = progress_of(after(range(10), part="ramsch", theme="taking_tricks"), [], "")
    assert (progress.per_game.ramsch, progress.theme, progress.mistakes_to_solve) == (20, None, 10)


def test_a_game_counts_once_and_its_solved_mistake_stays_solved():
    solved = replace(after([1]), mistakes=())
    assert after([1], solved, cost=99) == solved


def test_the_record_keeps_only_the_latest_games():
    full = after(range(1, 206))
    assert [game.number for game in full.games] == list(range(6, 206))
    assert len(full.mistakes) == 205 and after([0], full) == full


def test_a_guests_record_is_joined_with_the_accounts():
    own = replace(after([1, 2]), lessons=("a",), puzzles=PuzzleRecord(900, tried=2))
    guest = replace(after([2, 3]), lessons=("b", "a"), puzzles=PuzzleRecord(1200, tried=9))
    both = merged(own, guest)
    assert [game.number for game in both.games] == [1, 2, 3] and len(both.mistakes) == 3
    assert (both.lessons, both.puzzles.rating) == (("a", "b"), 1200)
    assert merged(both, guest) == both


def test_after_a_long_evening_the_mistakes_wait_in_the_order_of_play():
    latest_first = [OwnGame("t", number, 0) for number in range(36, 0, -1)]
    learner = after(game.number for game in progress_of(Learner(), latest_first, "").ungraded)
    assert [each.id for each in learner.mistakes] == [f"t-{number}-0" for number in range(1, 37)]


def test_at_the_bound_the_cheapest_mistake_goes_and_of_equals_the_oldest():
    learner = after([2], after([1], cost=50), cost=10)
    learner = after(range(3, 301), learner, cost=20)
    assert len(learner.mistakes) == 300
    learner = after([303], after([301, 302], learner, cost=20), cost=15)
    assert [each.id for each in learner.mistakes] == [f"t-{n}-0" for n in (1, *range(4, 303))]


def test_two_mistakes_in_one_move_are_both_kept():
    grade, puzzles = findings()
    assert len(with_game(Learner(), "t", 1, 1, Findings(grade, puzzles * 2)).mistakes) == 2
