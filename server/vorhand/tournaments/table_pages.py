"""The pages about tables: seating and progress, one list, and one duplicate board."""

from collections.abc import Sequence

from vorhand.tournaments.draft import require, sitting_at
from vorhand.tournaments.draw import is_by_lot
from vorhand.tournaments.lists import bocks_of
from vorhand.tournaments.overview import Overview
from vorhand.tournaments.people_pages import within
from vorhand.tournaments.state import PlayedGame, Room
from vorhand.tournaments.tallies import (
    Tally,
    duplicate_values,
    games_planned,
    next_game_at,
    rounded,
    tallies_of,
    written_tallies,
)
from vorhand_protocol import room_pages as pages

SLOWEST_SHOWN = 10


def tables_page(seen: Overview, query: pages.TablesQuery) -> pages.TablesPage:
    """Only what the room knows. The caller adds whom each live table is waiting for."""
    room, number = seen.room, query.series or len(seen.room.series)
    if not 0 < number <= len(room.series):
        return pages.TablesPage(query, 0, (), number, ())
    series = room.series[number - 1]
    sittings = list(enumerate(series.sittings, 1))
    lines = [
        pages.TableLine(
            table,
            seen.table_id_to_watch(number, table),
            tuple(map(seen.named, sitting.lineup.seats)),
            _games_shown(room, number, table),
            _games_planned(room, number, table),
            sitting.closing.finished,
        )
        for table, sitting in within(sittings, query)
    ]
    playing = sorted(
        (_games_shown(room, number, table), table)
        for table, at in sittings
        if not at.closing.finished
    )
    slowest = tuple([table for _, table in playing[:SLOWEST_SHOWN]])
    return pages.TablesPage(query, len(sittings), tuple(lines), number, slowest)


def seating_page(seen: Overview, query: pages.SeatingQuery, is_director: bool) -> pages.SeatingPage:
    require(is_director, "not_director")
    room, tables, swapped = seen.room, seen.next_tables, set(seen.room.plan.swapped)

    def seat_of(entrant: int) -> pages.PlannedSeat:
        about = seen.name(entrant), seen.team_of(entrant), seen.club_of(entrant)
        fixed_seat = room.entrants[entrant].fixed_seat
        return pages.PlannedSeat(entrant, *about, fixed_seat, entrant in swapped)

    lines = [
        pages.PlannedTable(table, tuple(map(seat_of, seats)))
        for table, seats in enumerate(within(tables, query), query.offset + 1)
    ]
    series, revision = len(room.series) + 1, room.plan.revision
    return pages.SeatingPage(query, len(tables), tuple(lines), series, revision, is_by_lot(room))


def _games_shown(room: Room, series: int, table: int) -> int:
    """For a try, counts only open games: its pace would reveal which deals are passed in."""
    games = room.games_open(series, table) if room.is_anytime else room.sitting(series, table).games
    return len(games)


def _games_planned(room: Room, series: int, table: int) -> int:
    if room.is_anytime:
        return room.settings.deals
    return games_planned(room.sitting(series, table), room.series[series - 1].terms.rounds)


def list_page(
    seen: Overview, query: pages.ListQuery, dealt_bocks: Sequence[int] = ()
) -> pages.ListPage:
    room, sitting = seen.room, sitting_at(seen.room, query.series, query.table)
    games, closing = room.games_open(query.series, query.table), sitting.closing
    tallies = tallies_of(sitting, games)
    is_overruled = closing.paper and _sums(tallies) != _sums(written_tallies(list(tallies), games))
    columns = [
        pages.ListColumn(
            entrant,
            seen.name(entrant),
            tally.game_points,
            entrant in closing.confirmed,
            tally.games,
            total=int(tally.total),
            won=tally.won,
            lost=tally.lost,
        )
        for entrant, tally in tallies.items()
    ]
    shown = () if is_overruled else games
    return pages.ListPage(
        query,
        len(games) if room.is_anytime else sitting.revision,
        tuple(columns),
        tuple([_game_line(number, game, dealt_bocks) for number, game in enumerate(shown, 1)]),
        _games_planned(room, query.series, query.table),
        *next_game_at(sitting, games),
        bool(closing.paper),
        closing.finished,
        bool(sitting.seatings),
    )


def _sums(tallies: dict[int, Tally]) -> list[tuple[float, int, int, int]]:
    return [(each.total, each.won, each.lost, each.game_points) for each in tallies.values()]


def board_page(seen: Overview, query: pages.BoardQuery) -> pages.BoardPage:
    room, series = seen.room, query.series
    require(room.has_same_deals, "wrong_format")
    require(series <= len(room.series), "no_such_list")
    games = {
        table: game
        for table in range(1, len(room.series[series - 1].sittings) + 1)
        for game in room.games_open(series, table)[query.game - 1 : query.game]
    }
    values = duplicate_values([[game] for game in games.values()])
    distances = {table: seats for table, [seats] in zip(games, values, strict=True)}
    tables = [n for n, game in games.items() if query.entrant in (None, *game.seated)]
    if room.is_anytime:
        tables.sort(key=lambda table: -distances[table][0])
    # A try cannot be watched, but its id gives replays of the deals that the viewer has played.
    id_of = seen.table_id if room.is_anytime else seen.table_id_to_watch
    lines = [
        pages.BoardLine(
            table,
            id_of(series, table),
            tuple(map(seen.named, games[table].seated)),
            _game_line(query.game, games[table]),
            tuple([rounded([distance]) for distance in distances[table]]),
        )
        for table in within(tables, query)
    ]
    return pages.BoardPage(query, len(tables), tuple(lines), room.series[series - 1].terms.boards)


def _game_line(number: int, game: PlayedGame, dealt_bocks: Sequence[int] = ()) -> pages.GameLine:
    return pages.GameLine(
        number,
        game.seated,
        game.dealer,
        game.kind,
        game.scores,
        game.points,
        game.absent,
        game.struck,
        game.revision > 0,
        bocks_of(game, number, dealt_bocks),
    )
