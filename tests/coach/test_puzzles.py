"""The book of puzzles, the rating, and what a puzzle shows."""

from collections import Counter
from random import Random
from typing import get_args

from msgspec.structs import replace

from tests.coach.games import dealt, played
from tests.coach.open_cards import fitting_deals
from tests.support.games import plausible_move
from tools.puzzles.mining import expert_agrees, mine
from tools.puzzles.rejudging import keeps_its_answers
from tools.puzzles.variety import guesses_that_solve
from vorhand.bots.seats import knowledge_at
from vorhand.coach.grading import grade
from vorhand.coach.own_mistakes import OwnProblem
from vorhand.coach.position import after_answer, is_among, scene_of
from vorhand.coach.puzzle_book import kind_of, kind_of_card, read_book, write_book
from vorhand.coach.puzzle_rating import RECENT_PUZZLES, after_trying, daily, next_for
from vorhand.coach.puzzles import judge_puzzle, set_puzzle
from vorhand.coach.reasons import reason_for
from vorhand.skat.cards import ORDER_IN
from vorhand_protocol.exercises import AnswerPuzzle, GetPuzzle, PuzzleKind
from vorhand_protocol.game import Deal
from vorhand_protocol.learners import Learner, PuzzleRecord
from vorhand_protocol.moves import Bid, Declare
from vorhand_protocol.reasons import Theme

BOOK = list(read_book().values())


def test_the_book_has_every_kind_and_theme_and_each_puzzle_a_reason_of_its_theme():
    kinds, guesses = Counter(), Counter()
    for entry in BOOK:
        position, answers, odds = entry.problem()
        game = position.game()
        known, kind = knowledge_at(game, game.turn), kind_of(game, answers[0], odds.other)
        kinds[kind] += 1
        guesses.update((kind, guess) for guess in guesses_that_solve(known, answers))
        for move in (*answers, odds.other):
            after_answer(game, move)
        assert not is_among(odds.other, answers)
        reason = reason_for(known, answers[0], odds.other)
        assert reason and reason.theme == entry.theme, "run `python -m tools.puzzles relabel`"
    assert len(BOOK) >= 2000
    assert min(kinds[kind] for kind in get_args(PuzzleKind) if kind != "ramsch") >= 200
    themes = Counter(entry.theme for entry in BOOK)
    assert min(themes[theme] for theme in get_args(Theme)) >= 40
    assert max(times / kinds[kind] for (kind, _), times in guesses.items()) <= 0.5


def test_the_reason_for_a_bid_names_the_game_that_the_expert_would_play():
    for position, answers, odds in (entry.problem() for entry in BOOK if entry.theme == "bidding"):
        game = position.game()
        assert expert_agrees(knowledge_at(game, game.turn), answers[0], odds.other)


def test_a_puzzle_looks_the_same_however_the_hidden_cards_lie():
    games = [entry.problem().position.game() for entry in BOOK[:160]]
    games = [game for game in games if game.contract]
    declarers = [game for game in games if kind_of_card(game) == "play"]
    defenders = [game for game in games if kind_of_card(game) == "defend" and game.order == "grand"]
    assert declarers and defenders
    for game in (*declarers, *defenders):
        for hands, skat in fitting_deals(game, 2, least_trumps=0):
            other = replace(
                game,
                deal=Deal(hands, skat),
                hands=hands,
                opening_hands=hands,
                discards=skat if game.picked_up else (),
            )
            scenes = [scene_of([each], game.turn, asks_for_move=True) for each in (game, other)]
            assert scenes[0] == scenes[1]


def test_where_the_game_is_asked_for_any_discards_will_do():
    for kind, is_right in (("game", True), ("discard", False)):
        entry = next(each for each in BOOK if each.problem().kind() == kind)
        position, (best, *_), _ = entry.problem()
        game = position.game()
        top_cards = sorted(game.hands[game.turn], key=ORDER_IN[best.contract.game].index)
        pair = top_cards[-2:] if best.contract.game == "null" else top_cards[:2]
        answer = AnswerPuzzle("1", str(entry.number), Declare(best.contract, tuple(pair)))
        judged, _ = judge_puzzle(answer, Learner())
        assert judged.is_right == is_right and not set(judged.view.hand) & set(best.discards)


def test_mining_is_reproducible_and_rejudging_tells_a_right_answer_from_a_wrong_one(tmp_path):
    entry, again = next(mine(100, seed=3)), next(mine(100, seed=3))
    write_book([entry], tmp_path / "book")
    assert list(read_book(tmp_path / "book").values()) == [again]
    problem = entry.problem()
    assert keeps_its_answers(problem, seed=4, budget=2)
    assert not keeps_its_answers(problem._replace(answers=(problem.odds.other,)), seed=4, budget=2)


def test_the_rating_finds_a_solvers_strength_and_no_puzzle_comes_twice():
    for strength in (850, 1500):
        random, record, seen = Random(1), PuzzleRecord(), set()
        for _ in range(60):
            entry = next_for(record, BOOK, "someone")
            seen.add(entry.number)
            chance = 1 / (1 + 10 ** ((entry.rating - strength) / 400))
            record = after_trying(record, entry, is_right=random.random() < chance)
        assert abs(record.rating - strength) < 130
        assert len(seen) == record.tried == 60


def test_a_puzzle_counts_once_and_the_record_has_a_bound():
    missed = after_trying(PuzzleRecord(), BOOK[0]._replace(rating=1000), is_right=False)
    assert (missed.rating, missed.tried, missed.solved) == (960, 1, 0)
    assert after_trying(missed, BOOK[0], is_right=True) == missed
    record = missed
    for entry in BOOK[: RECENT_PUZZLES + 5]:
        record = after_trying(record, entry, is_right=False)
    assert (len(record.recent), record.rating > 0) == (RECENT_PUZZLES, True)


def test_when_all_of_a_theme_are_tried_they_take_turns():
    record, served = PuzzleRecord(), []
    for _ in range(6):
        served.append(next_for(record, BOOK[:3], "someone"))
        record = after_trying(record, served[-1], is_right=True)
    assert served[:3] == served[3:]
    assert set(served) == set(BOOK[:3])


def test_the_daily_puzzle_changes_every_day():
    assert len({daily(BOOK, day) for day in range(20_000, 20_060)}) == 60


def test_every_mistake_that_grading_keeps_can_be_set_and_solved():
    kinds, random = set(), Random(1)
    for seed in range(8):
        game = played(dealt(seed), lambda game: plausible_move(game, random))
        for position in range(3):
            given, puzzles = grade(*game, position, budget_seconds=0.01)
            for own in puzzles:
                learner = Learner(mistakes=(own,))
                puzzle = set_puzzle(GetPuzzle("1", "mistakes"), learner, "someone", day=0)
                kinds.add(puzzle.kind)
                assert puzzle.scene.views[-1].seat == position
                _, wrong, good = OwnProblem.read(own.text)
                # No puzzle offers a jump bid.
                if not isinstance(wrong, Bid):
                    judged, later = judge_puzzle(AnswerPuzzle("2", puzzle.key, wrong), learner)
                    assert (judged.is_right, later.mistakes) == (False, (own,))
                    assert judged.reason in [it.reason for it in given.mistakes if it.reason]
                for move in good:
                    judged, later = judge_puzzle(AnswerPuzzle("2", puzzle.key, move), learner)
                    assert (judged.is_right, later.mistakes) == (True, ())
                    assert judged.reason
    assert len(kinds) >= 3
