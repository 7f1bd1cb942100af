"""The orders that a room gives its tables. They follow from its state, so they can be resent."""

from msgspec.structs import replace

from vorhand.tables.fixture import NOBODY, Fixture, Orders
from vorhand.tables.state import State
from vorhand.tables.tournament import open_table
from vorhand.tournaments.state import Room
from vorhand_protocol.table import Options


def undelivered(room: Room) -> list[tuple[int, int]]:
    """The series and numbers of the tables that may lack their latest orders."""
    delivered = room.head.delivered
    return [
        (number, table)
        for number, series in enumerate(room.series if room.is_online else (), 1)
        for table, sitting in enumerate(series.sittings, 1)
        if max(series.ordered, sitting.ordered) > delivered
        # A finished duplicate table still needs orders, which tell it when others may see its
        # games.
        and (room.is_duplicate or sitting.closing.abandoned or not sitting.closing.finished)
    ]


def orders_for(room: Room, series: int, table: int) -> Orders:
    terms, sitting = room.series[series - 1].terms, room.sitting(series, table)
    lineup = sitting.lineup
    entered = [room.entrants[entrant] for entrant in lineup.players]
    last_round = terms.rounds
    seats = (0, 1, 2) if room.is_anytime else tuple(map(lineup.players.index, lineup.seats))
    if terms.last_board is not None:
        last_round = min(last_round, -(-terms.last_board // len(lineup.seats)))
    return Orders(
        room.revision,
        lineup.players,
        tuple(
            [each.identity or NOBODY if each.status != "removed" else NOBODY for each in entered]
        ),
        seats,
        last_round,
        terms.paused,
        terms.ends_at,
        terms.boards,
        sitting.closing.abandoned or terms.called_at is not None,
    )


def new_table(room: Room, series: int, table: int, seed: str, now: int) -> State:
    terms, orders = room.series[series - 1].terms, orders_for(room, series, table)
    shared_seed = room.derived(f"deals:{series}") if room.has_same_deals else None
    fixture = Fixture(room.id, series, table, orders, terms.grace, terms.time_bank, shared_seed)
    if room.is_anytime:
        untimed = Options(3, terms.rounds, rules=room.settings.rules)
        computers = (room.settings.opponents,) * 2
        return open_table(replace(fixture, is_try=True), untimed, seed, now, computers)
    options = Options(len(orders.seats), terms.rounds, terms.clock, rules=room.settings.rules)  # type: ignore[arg-type]
    return open_table(fixture, options, seed, now)
