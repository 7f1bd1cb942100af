"""A room's results with the identities behind them, for ratings and seasons."""

from vorhand.tournaments.scoreboard import Scoreboard
from vorhand.tournaments.state import Room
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


def finished_lists(room: Room) -> list[FinishedList]:
    """The Seeger-Fabian lists of the finished series, as corrected, of those with a game."""
    return [
        FinishedList(
            number,
            table,
            sitting.revision,
            series.terms.finished_at,
            tuple(
                ListLine(
                    e, room.entrants[e].identity, int(t.total), t.won, t.lost, t.games, t.absent
                )
                for e, t in tallies_of(sitting, sitting.games).items()
                if t.games
            ),
        )
        for number, series in enumerate(room.series, 1)
        if series.terms.finished_at is not None
        for table, sitting in enumerate(series.sittings, 1)
    ]


def final_standings(room: Room) -> list[Placing]:
    return [
        Placing(
            place.entrant,
            room.entrants[place.entrant].identity,
            place.rank,
            place.tally.total,
            place.tally.won,
            place.tally.lost,
            place.tally.games,
            place.placed,
            room.entrants[place.entrant].by_link,
        )
        for place in Scoreboard().standings(room)
    ]
