"""Lessons and puzzles over the socket."""

import msgspec
import pytest
from msgspec.structs import replace

from vorhand.accounts.learners import update_learner
from vorhand.coach.lessons import steps_of
from vorhand.coach.lessons.script import Sum
from vorhand.coach.own_mistakes import OwnProblem
from vorhand.coach.puzzle_book import read_book
from vorhand.hosting.clock import DAY_MS
from vorhand.hosting.keys import identity_of
from vorhand.web.requests import exercises
from vorhand_protocol.learners import OwnMistake

SECRET = "a learner's secret of some length"
plain = msgspec.to_builtins


def card(name):
    return {"type": "play", "card": name}


async def test_a_wrong_move_is_given_back_and_the_last_right_one_completes_the_lesson(site):
    bare = await site.bare(SECRET)
    for name, step in steps_of("first_game").items():
        at = {"lesson": "first_game", "step": name}
        *_, view = (await bare.ask("get_step", **at))["scene"]["views"]
        assert view["hand"] == list(step.position.game().hands[0])
        assert (view["prompt"] is None) == isinstance(step.task, Sum)
        if name == "first_trump":
            for tried, verdict in (("C8", "wrong"), ("SJ", "playable")):
                judged = await bare.ask("answer_step", **at, answer=card(tried))
                assert (judged["verdict"], judged["view"]) == (verdict, None)
                assert judged["solution"] == card("CJ")
        if name == "value":
            assert (await bare.ask("answer_step", **at, answer=86))["verdict"] == "wrong"
            assert (await bare.ask("get_course"))["lessons_done"] == []
        answer = step.task.right if isinstance(step.task, Sum) else plain(step.task.solution)
        assert (await bare.ask("answer_step", **at, answer=answer))["verdict"] == "right"
    await bare.ask("answer_step", **at, answer=answer)
    assert (await (await site.bare(SECRET)).ask("get_course"))["lessons_done"] == ["first_game"]


async def test_a_step_does_not_give_its_sum_away(site):
    step = await (await site.bare()).ask("get_step", lesson="hand_value", step="clubs")
    assert (step["choices"], step["scene"]["views"][-1]["worth"]) == ([24, 36, 48], [])


async def test_what_a_step_does_not_offer_is_refused(site):
    bare = await site.bare()
    for lesson, step, answer, reason in (
        ("poker", "hold", 1, "no_such_exercise"),
        ("first_game", "poker", 1, "no_such_exercise"),
        ("first_game", "hold", 18, "not_offered"),
        ("first_game", "value", 31, "not_offered"),
        ("first_game", "value", card("CJ"), "not_offered"),
        ("first_game", "ace", {"type": "claim"}, "not_offered"),
        ("first_game", "follow", card("CA"), "must_follow"),
        ("first_game", "follow", card("DA"), "card_not_held"),
        ("roles", "say", {"type": "bid", "value": 30}, "illegal_bid"),
    ):
        refused = await bare.ask("answer_step", lesson=lesson, step=step, answer=answer)
        assert refused["reason"]["type"] == reason


async def test_a_puzzle_moves_the_rating_once_and_every_equal_answer_counts(site):
    bare = await site.bare()
    puzzle = (await bare.ask("get_puzzle", theme="smearing"))["puzzle"]
    assert (await bare.ask("get_puzzle", theme="smearing"))["puzzle"] == puzzle
    entry = read_book()[int(puzzle["key"])]
    _, answers, odds = entry.problem()
    missed = await bare.ask("answer_puzzle", puzzle=puzzle["key"], answer=plain(odds.other))
    assert (missed["is_right"], missed["reason"]["theme"]) == (False, "smearing")
    assert missed["rating"] == 1000 + missed["rating_change"] < 1000
    again = await bare.ask("answer_puzzle", puzzle=puzzle["key"], answer=plain(answers[0]))
    assert (again["is_right"], again["rating"]) == (True, missed["rating"])
    assert (await bare.ask("get_puzzle", theme="smearing"))["puzzle"]["key"] != puzzle["key"]

    # The last of several answers, with its discards the other way round.
    entry = next(e for e in read_book().values() if e.text.split("|")[2].count(":") > 1)
    last = entry.problem().answers[-1]
    move = plain(replace(last, discards=last.discards[::-1]))
    solved = await bare.ask("answer_puzzle", puzzle=str(entry.number), answer=move)
    assert solved["is_right"] and solved["rating_change"] > 0
    course = await bare.ask("get_course")
    assert (course["tried"], course["solved"], course["rating"]) == (2, 1, solved["rating"])


@pytest.mark.parametrize("key", ["1", "own-1", "²", "٣" * 30, "9" * 64])
async def test_an_unknown_puzzle_is_refused(site, key):
    refused = await (await site.bare()).ask("answer_puzzle", puzzle=key, answer=card("CJ"))
    assert refused["reason"]["type"] == "no_such_exercise"


async def test_the_daily_puzzle_is_the_same_for_all_until_the_next_day(site, monkeypatch):
    monkeypatch.setattr(exercises, "now_ms", lambda: 20_000 * DAY_MS)
    one, other = await site.bare(), await site.bare()
    key = (await one.ask("get_puzzle", source="daily"))["puzzle"]["key"]
    move = plain(read_book()[int(key)].problem().answers[0])
    await one.ask("answer_puzzle", puzzle=key, answer=move)
    assert (await other.ask("get_puzzle", source="daily"))["puzzle"]["key"] == key
    assert [(await each.ask("get_course"))["daily_tried"] for each in (one, other)] == [True, False]
    monkeypatch.setattr(exercises, "now_ms", lambda: 20_001 * DAY_MS)
    assert (await one.ask("get_puzzle", source="daily"))["puzzle"]["key"] != key


async def test_an_own_mistake_comes_back_until_it_is_solved_and_is_nobody_elses(site):
    bare, mistakes = await site.bare(SECRET), {}
    for number, entry in enumerate(list(read_book().values())[:2]):
        position, answers, odds = entry.problem()
        mistakes[f"own-{number}"] = OwnProblem(position, odds.other, answers)
    kept = tuple(OwnMistake(key[-1], 20, "smearing", it.text()) for key, it in mistakes.items())
    await update_learner(site.store, identity_of(SECRET), lambda it: replace(it, mistakes=kept))
    theirs = await (await site.bare()).ask("answer_puzzle", puzzle="own-0", answer=card("CJ"))
    assert theirs["reason"]["type"] == "no_such_exercise"
    assert (await bare.ask("get_puzzle", source="mistakes", theme="null"))["puzzle"] is None
    for key, is_right in (("own-0", False), ("own-1", True), ("own-0", True)):
        assert (await bare.ask("get_puzzle", source="mistakes"))["puzzle"]["key"] == key
        move = mistakes[key].good[0] if is_right else mistakes[key].played
        judged = await bare.ask("answer_puzzle", puzzle=key, answer=plain(move))
        assert (judged["is_right"], judged["rating"]) == (is_right, 1000)
    assert (await bare.ask("get_puzzle", source="mistakes"))["puzzle"] is None
