"""A room's results with the identities behind them, for ratings and seasons."""

from vorhand.tournaments.scoreboard import Scoreboard
from vorhand.tournaments.state import Room, Sitting, person_in
from vorhand.tournaments.tallies import tallies_of
from vorhand_protocol.base import Value


class ListLine(Value, frozen=True):
    entrant: int
    identity: str | None
    total: int
    won: int
    lost: int
    games: int
    absent: int


class FinishedList(Value, frozen=True):
    series: int
    table: int
    revision: int
    finished_at: int
    lines: tuple[ListLine, ...]


class Placing(Value, frozen=True):
    entrant: int
    identity: str | None
    rank: int
    total: float
    won: int
    lost: int
    games: int
    placed: bool
    by_link: bool


def finished_lists(room: Room, *, as_rated: bool = False) -> list[FinishedList]:
    """The Seeger-Fabian lists of the finished series, as corrected, of those with a game."""
    return [
        FinishedList(
            number,
            table,
            sitting.revision,
            series.terms.finished_at,
            _lines_of(room, number, (as_rated and sitting.as_rated) or sitting),
        )
        for number, series in enumerate(room.series, 1)
        if series.terms.finished_at is not None and (series.is_rated or not as_rated)
        for table, sitting in enumerate(series.sittings, 1)
    ]


def _lines_of(room: Room, series: int, sitting: Sitting) -> tuple[ListLine, ...]:
    return tuple(
        ListLine(
            entrant,
            person_in(room.entrants[entrant].counts_for, series),
            *(int(tally.total), tally.won, tally.lost, tally.games, tally.absent),
        )
        for entrant, tally in tallies_of(sitting, sitting.games).items()
        if tally.games
    )


def final_standings(room: Room) -> list[Placing]:
    placings = []
    for place in Scoreboard().standings(room):
        entrant, tally = room.entrants[place.entrant], place.tally
        person = person_in(entrant.counts_for, len(room.series))
        figures = tally.total, tally.won, tally.lost, tally.games, place.placed
        by_link = person is None or entrant.by_link
        placings.append(
            Placing(place.entrant, person or entrant.identity, place.rank, *figures, by_link)
        )
    return placings
