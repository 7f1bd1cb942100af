"""What a room's log holds. A patch sets facts and adds to nothing, so replaying it asks no rule."""

from typing import TypeVar

from msgspec.structs import replace

from vorhand.tournaments.state import (
    Act,
    Closing,
    Entrant,
    Head,
    Lineup,
    Played,
    Room,
    Series,
    Sitting,
    Terms,
)
from vorhand_protocol.base import Tagged, Value

Item = TypeVar("Item")


class SetHead(Tagged, frozen=True, array_like=True):
    head: Head


class SetEntrant(Tagged, frozen=True, array_like=True):
    number: int
    entrant: Entrant


class LogAct(Tagged, frozen=True, array_like=True):
    act: Act


class SeatSeries(Tagged, frozen=True, array_like=True):
    terms: Terms
    tables: tuple[tuple[int, ...], ...]


class SetTerms(Tagged, frozen=True, array_like=True):
    series: int
    terms: Terms


class SetLineup(Tagged, frozen=True, array_like=True):
    series: int
    table: int
    lineup: Lineup


class SetGame(Tagged, frozen=True, array_like=True):
    series: int
    table: int
    game: int
    played: Played


class SetClosing(Tagged, frozen=True, array_like=True):
    series: int
    table: int
    closing: Closing


Fact = SetHead | SetEntrant | LogAct | SeatSeries | SetTerms | SetLineup | SetGame | SetClosing


class Patch(Value, frozen=True, array_like=True):
    facts: tuple[Fact, ...]
    # Whether names or other texts were stored with it.
    has_texts: bool = False


def gives_orders(patch: Patch) -> bool:
    return any(isinstance(fact, SeatSeries | SetTerms | SetLineup) for fact in patch.facts)


def patched(room: Room, patch: Patch) -> Room:
    room = replace(room, revision=room.revision + 1)
    for fact in patch.facts:
        room = with_fact(room, fact)
    return room


def with_fact(room: Room, fact: Fact) -> Room:
    match fact:
        case SetHead():
            return replace(room, head=fact.head)
        case SetEntrant():
            return replace(room, entrants=put(room.entrants, fact.number, fact.entrant))
        case LogAct():
            return replace(room, acts=(*room.acts, fact.act))
        case SeatSeries():
            sittings = tuple([Sitting(Lineup(seats, seats)) for seats in fact.tables])
            series = Series(fact.terms, sittings, room.revision, room.revision)
            return replace(room, series=(*room.series, series))
    series = room.series[fact.series - 1]
    if isinstance(fact, SetTerms):
        series = replace(series, terms=fact.terms, ordered=room.revision)
    else:
        sitting = _sitting_with(series.sittings[fact.table - 1], fact, room.revision)
        series = replace(series, sittings=put(series.sittings, fact.table - 1, sitting))
    return replace(room, series=put(room.series, fact.series - 1, series))


def _sitting_with(sitting: Sitting, fact: SetLineup | SetGame | SetClosing, now: int) -> Sitting:
    if isinstance(fact, SetLineup):
        return replace(sitting, lineup=fact.lineup, ordered=now)
    if isinstance(fact, SetGame):
        games = put(sitting.games, fact.game - 1, fact.played)
        return replace(sitting, games=games, revision=sitting.revision + 1)
    is_retyped = fact.closing.paper != sitting.closing.paper
    return replace(sitting, closing=fact.closing, revision=sitting.revision + is_retyped)


def put(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    return (*items[:index], item, *items[index + 1 :])
