"""The course: its chapters, their lessons, and each lesson's steps."""

from functools import cache

from vorhand.coach.lessons import basics, bidding, counting, declaring, defending
from vorhand.coach.lessons.script import Lessons, ScriptStep
from vorhand_protocol.reasons import Theme

CHAPTERS: dict[str, Lessons] = {
    "basics": basics.LESSONS,
    "bidding": bidding.LESSONS,
    "declaring": declaring.LESSONS,
    "defending": defending.LESSONS,
    "counting": counting.LESSONS,
}
LESSONS: Lessons = {name: each for lessons in CHAPTERS.values() for name, each in lessons.items()}
LESSON_ABOUT: dict[Theme, str] = {
    "bidding": "worth_a_bid",
    "overbidding": "overbidding",
    "hand_games": "hand_games",
    "choosing_game": "choosing_game",
    "grand": "grand",
    "discarding": "discarding",
    "drawing_trumps": "drawing_trumps",
    "smearing": "smearing",
    "leading": "short_way",
    "taking_tricks": "taking_tricks",
    "keeping_cards": "keeping_cards",
    "counting": "counting_cards",
    "null": "null",
}


@cache
def steps_of(lesson: str) -> dict[str, ScriptStep]:
    """The lesson's steps by name, in the order in which they are taught."""
    return {step.task.name: step for script in LESSONS[lesson] for step in script.steps()}
