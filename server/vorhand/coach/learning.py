"""A learner's record: how a graded game enters it, and the progress that it shows."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, get_args

from msgspec.structs import replace

from vorhand.coach.own_mistakes import enqueued
from vorhand_protocol.grades import Grade, Part
from vorhand_protocol.learners import (
    GradedGame,
    Learner,
    Losses,
    OwnGame,
    OwnMistake,
    Period,
    Progress,
)

MAX_GAMES = 200
# No rate is shown from fewer games.
GAMES_FOR_A_RATE = 10
PARTS: tuple[Part, ...] = get_args(Part)


class Findings(NamedTuple):
    grade: Grade
    # The clear mistakes, as yet without ids.
    puzzles: tuple[OwnMistake, ...]


def with_game(learner: Learner, table: str, number: int, at: int, graded: Findings) -> Learner:
    """A game counts once, so a solved mistake does not come back when its game is opened again."""
    mistakes = graded.grade.mistakes
    losses = Losses(*(sum(each.cost for each in mistakes if each.part == part) for part in PARTS))
    # Ramsch mistakes add no theme: a theme links to lessons and puzzles, and none covers Ramsch.
    themes = tuple(each.reason.theme for each in mistakes if each.reason and each.part != "ramsch")
    games = _latest_games(learner.games, [GradedGame(table, number, at, losses, themes)])
    if games == learner.games:
        return learner
    puzzles = [replace(each, id=f"{table}-{number}-{i}") for i, each in enumerate(graded.puzzles)]
    return replace(learner, games=games, mistakes=enqueued(learner.mistakes, puzzles))


def merged(own: Learner, guest: Learner) -> Learner:
    return replace(
        own,
        games=_latest_games(own.games, guest.games),
        mistakes=enqueued(own.mistakes, guest.mistakes),
        lessons=tuple(dict.fromkeys((*own.lessons, *guest.lessons))),
        puzzles=max(own.puzzles, guest.puzzles, key=lambda record: record.tried),
    )


def progress_of(learner: Learner, recent: Sequence[OwnGame], request_id: str) -> Progress:
    games = learner.games
    is_enough = len(games) >= GAMES_FOR_A_RATE
    ends = range(len(games), GAMES_FOR_A_RATE - 1, -GAMES_FOR_A_RATE)
    periods = [
        Period(games[end - 1].at, _per_game(games[end - GAMES_FOR_A_RATE : end])) for end in ends
    ]
    # The latest first, so that of equally frequent themes the more recent one is named.
    themes = Counter(theme for game in games[::-1] for theme in game.themes).most_common(1)
    theme, theme_count = themes[0] if themes and is_enough else (None, 0)
    graded = {(game.table, game.number) for game in games}
    return Progress(
        request_id,
        games=len(games),
        games_needed=GAMES_FOR_A_RATE,
        per_game=_per_game(games) if is_enough else None,
        periods=tuple(periods[::-1]),
        theme=theme,
        theme_count=theme_count,
        mistakes_to_solve=len(learner.mistakes),
        # The oldest first, so that mistakes wait in the order in which they were made.
        ungraded=tuple(game for game in recent[::-1] if (game.table, game.number) not in graded),
    )


def _per_game(games: Sequence[GradedGame]) -> Losses:
    sums = (sum(getattr(game.losses, part) for game in games) for part in PARTS)
    return Losses(*(round(total / len(games), 1) for total in sums))


def _latest_games(kept: Sequence[GradedGame], new: Sequence[GradedGame]) -> tuple[GradedGame, ...]:
    games = {(game.table, game.number): game for game in (*new, *kept)}.values()
    return tuple(sorted(games, key=lambda game: (game.at, game.table, game.number))[-MAX_GAMES:])
