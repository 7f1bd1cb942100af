"""A room's results with the identities behind them, for ratings and seasons."""

from vorhand.tournaments.scoreboard import Scoreboard
from vorhand.tournaments.state import Room, Sitting, person_in
from vorhand.tournaments.tallies import tallies_of
from vorhand_protocol.base import Value
from vorhand_protocol.table import Totals


class Finisher(Totals[int], frozen=True, array_like=True):
    """Someone's result on a list. `identity` is None if it counts for nobody's rating."""

    identity: str | None


class Placing(Finisher, frozen=True, array_like=True, kw_only=True):
    """Someone's result over a whole tournament. `rank` is None if they were not placed."""

    entrant: int
    rank: int | None
    # Whether `identity` may be just a borrowed phone, on which a personal link was opened.
    by_link: bool
    # Whether they said that it is their own, which no guess from the name overrules.
    is_owner_confirmed: bool = False


class FinishedList(Value, frozen=True):
    series: int
    table: int
    finished_at: int
    # By entrant, of those who played a game.
    lines: dict[int, Finisher]


def finished_lists(room: Room, *, as_rated: bool = False) -> list[FinishedList]:
    """The lists of the finished series. With `as_rated`, of the rated ones, as they were rated."""
    return [
        FinishedList(
            number,
            table,
            series.terms.finished_at,
            _lines_of(room, number, (as_rated and sitting.as_rated) or sitting),
        )
        for number, series in enumerate(room.series, 1)
        if series.terms.finished_at is not None and (series.is_rated or not as_rated)
        for table, sitting in enumerate(series.sittings, 1)
    ]


def _lines_of(room: Room, series: int, sitting: Sitting) -> dict[int, Finisher]:
    lines = {}
    for entrant, tally in tallies_of(sitting, sitting.games).items():
        if tally.games:
            person = person_in(room.entrants[entrant].counts_for, series)
            lines[entrant] = Finisher(
                person, total=int(tally.total), won=tally.won, lost=tally.lost
            )
    return lines


def final_standings(room: Room) -> tuple[Placing, ...]:
    """Best first, of those who played a game."""
    placings = []
    for place in Scoreboard().standings(room):
        entrant, tally = room.entrants[place.entrant], place.tally
        if tally.games:
            person = person_in(entrant.counts_for, len(room.series))
            # Anyone's phone can take an entry from the director's list, by the invitation too.
            is_listed = entrant.arrival is not None and entrant.arrival.took_listed_entry
            placing = Placing(
                person or entrant.identity,
                total=round(tally.total),
                won=tally.won,
                lost=tally.lost,
                entrant=place.entrant,
                rank=place.rank if place.placed else None,
                by_link=person is None or entrant.by_link or is_listed,
                is_owner_confirmed=entrant.is_owner_confirmed,
            )
            placings.append(placing)
    return tuple(placings)
