"""What a room's log holds. A patch only sets values, so replaying it runs no rule.

Values that depend on the order of facts, such as the fees in force when a series began, are
recorded as the facts are applied.
"""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from vorhand.tournaments.state import (
    Closing,
    Entrant,
    Lineup,
    LoggedAct,
    PlayedGame,
    Room,
    RoomHead,
    RoomSeries,
    SeatingPlan,
    SeriesTerms,
    Sitting,
)
from vorhand_protocol.base import Tagged, Value
from vorhand_protocol.room import Fees

Item = TypeVar("Item")


class SetHead(Tagged, frozen=True, array_like=True):
    head: RoomHead


class SetEntrant(Tagged, frozen=True, array_like=True):
    number: int
    entrant: Entrant


class LogAct(Tagged, frozen=True, array_like=True):
    act: LoggedAct


class SeatSeries(Tagged, frozen=True, array_like=True):
    terms: SeriesTerms
    tables: tuple[tuple[int, ...], ...]


class SetPlan(Tagged, frozen=True, array_like=True):
    plan: SeatingPlan


class SeatTry(Tagged, frozen=True, array_like=True):
    series: int
    entrant: int


class SetTerms(Tagged, frozen=True, array_like=True):
    series: int
    terms: SeriesTerms


class SetFees(Tagged, frozen=True, array_like=True):
    series: int
    fees: Fees


class SetLineup(Tagged, frozen=True, array_like=True):
    series: int
    table: int
    lineup: Lineup


class SetGame(Tagged, frozen=True, array_like=True):
    series: int
    table: int
    game: int
    played: PlayedGame


class SetClosing(Tagged, frozen=True, array_like=True):
    series: int
    table: int
    closing: Closing


class SetAsRated(Tagged, frozen=True, array_like=True):
    series: int
    table: int
    as_rated: Sitting | None


class SetDirectorsKey(Tagged, frozen=True, array_like=True):
    digest: str


Fact = (
    SetHead
    | SetDirectorsKey
    | SetAsRated
    | SetEntrant
    | LogAct
    | SetPlan
    | SeatSeries
    | SeatTry
    | SetTerms
    | SetFees
    | SetLineup
    | SetGame
    | SetClosing
)


class RoomPatch(Value, frozen=True, array_like=True):
    facts: tuple[Fact, ...]
    # Whether names or other texts were stored with it.
    has_texts: bool = False


def gives_orders(patch: RoomPatch) -> bool:
    ordering = SeatSeries, SeatTry, SetTerms, SetLineup
    return any(isinstance(fact, ordering) for fact in patch.facts)


def patched(room: Room, patch: RoomPatch) -> Room:
    return with_facts(replace(room, revision=room.revision + 1), patch.facts)


def with_facts(room: Room, facts: Iterable[Fact]) -> Room:
    """New entrants are added together: one by one, each would copy all the others."""
    new: list[Entrant] = []
    for fact in facts:
        if type(fact) is SetEntrant and fact.number == len(room.entrants) + len(new):
            new.append(fact.entrant)
        else:
            room, new = with_fact(_with_entrants(room, new), fact), []
    return _with_entrants(room, new)


def _with_entrants(room: Room, new: list[Entrant]) -> Room:
    return replace(room, entrants=(*room.entrants, *new)) if new else room


def with_fact(room: Room, fact: Fact) -> Room:
    match fact:
        case SetHead():
            return replace(room, head=fact.head)
        case SetDirectorsKey():
            return replace(room, director_digest=fact.digest)
        case SetEntrant():
            return replace(room, entrants=put(room.entrants, fact.number, _entrant_in(room, fact)))
        case LogAct():
            return replace(room, acts=(*room.acts, fact.act))
        case SetPlan():
            return replace(room, plan=fact.plan)
        case SeatSeries():
            sittings = tuple([Sitting(Lineup(seats, seats)) for seats in fact.tables])
            fees = Fees(room.settings.entry_fee, room.settings.lost_game_fees)
            series = RoomSeries(fact.terms, sittings, room.revision, room.revision, fees)
            return replace(room, series=(*room.series, series), plan=SeatingPlan())
    series = room.series[fact.series - 1]
    if isinstance(fact, SetTerms):
        is_rated = room.settings.rated and fact.terms.finished_at is not None
        series = replace(series, terms=fact.terms, ordered=room.revision, is_rated=is_rated)
    elif isinstance(fact, SetFees):
        series = replace(series, fees=fact.fees)
    elif isinstance(fact, SeatTry):
        alone = Lineup((fact.entrant,), (fact.entrant,))
        sitting = Sitting(alone, ordered=room.revision, opened=room.revision)
        series = replace(series, sittings=(*series.sittings, sitting))
    else:
        sitting = _sitting_with(series.sittings[fact.table - 1], fact, room.revision)
        series = replace(series, sittings=put(series.sittings, fact.table - 1, sitting))
    return replace(room, series=put(room.series, fact.series - 1, series))


def _entrant_in(room: Room, fact: SetEntrant) -> Entrant:
    """Works out `by_link` for format 1: there, only a link could change an entry's identity."""
    if fact.number == len(room.entrants) or fact.entrant.persons is not None:
        return fact.entrant
    old = room.entrants[fact.number]
    return replace(fact.entrant, by_link=old.by_link or old.identity != fact.entrant.identity)


def _sitting_with(
    sitting: Sitting, fact: SetLineup | SetGame | SetClosing | SetAsRated, now: int
) -> Sitting:
    if isinstance(fact, SetAsRated):
        return replace(sitting, as_rated=fact.as_rated)
    if isinstance(fact, SetLineup):
        return replace(_reseated(sitting, fact.lineup), ordered=now)
    if isinstance(fact, SetGame):
        games = put(sitting.games, fact.game - 1, fact.played)
        return replace(sitting, games=games, revision=sitting.revision + 1)
    is_retyped = fact.closing.paper != sitting.closing.paper
    return replace(sitting, closing=fact.closing, revision=sitting.revision + is_retyped)


def _reseated(sitting: Sitting, lineup: Lineup) -> Sitting:
    if lineup == sitting.lineup:
        return sitting
    every = dict.fromkeys((sitting.drawn, *sitting.seatings, lineup.seats))
    # Drop seatings with an entrant who was taken off the table before playing.
    seatings = tuple([seats for seats in every if set(seats) <= set(lineup.players)])
    return replace(
        sitting,
        lineup=lineup,
        seatings=seatings if len(seatings) > 1 else (),
        revision=sitting.revision + 1,
    )


def put(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    return (*items[:index], item, *items[index + 1 :])
