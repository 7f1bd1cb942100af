"""Splitting a field into tables, with teammates apart."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence

from vorhand_protocol.room import SeatAtTable

Tables = tuple[tuple[int, ...], ...]
# By entrant. Those without a team are left out.
Teams = Mapping[int, int]


def table_sizes(players: int) -> list[int]:
    """Tables of four, with up to three tables of three. Empty if there are too few for a game."""
    if players < 6:
        return [players] if players >= 3 else []
    threes = -players % 4
    return [4] * ((players - 3 * threes) // 4) + [3] * threes


def can_seat(players: int, *, duplicate: bool) -> bool:
    sizes = Counter(table_sizes(players))
    # Duplicate compares tables of the same size, so each size must occur at least twice.
    return bool(sizes) and not (duplicate and 1 in sizes.values())


def seat_around(
    held: Sequence[Mapping[int, SeatAtTable]],
    kept: Mapping[int, SeatAtTable],
    order: Sequence[int],
    teams: Teams,
) -> Tables:
    """Seats the entrants in `held`, then those in `kept`, then the rest in `order`.

    Earlier groups of `held` have priority. A held entrant gets their seat, or another at its
    table. A kept entrant gets their seat if it is free, and may be moved to separate teammates.
    """
    sizes = table_sizes(len(order))
    seats = [
        [SeatAtTable(table, seat) for seat in range(size)] for table, size in enumerate(sizes, 1)
    ]
    free = {seat: None for table in seats for seat in table}
    unseated, sitting = dict.fromkeys(order), {}

    def offer(entrant: int, wanted: Sequence[SeatAtTable]) -> None:
        if entrant in unseated and (seat := next((s for s in wanted if s in free), None)):
            sitting[seat] = entrant
            del free[seat], unseated[entrant]

    for group in held:
        for entrant, seat in group.items():
            offer(entrant, [seat])
        for entrant, seat in group.items():
            offer(entrant, seats[min(seat.table, len(seats)) - 1][::-1])
    staying = set(sitting.values())
    for entrant, seat in kept.items():
        offer(entrant, [seat])
    sitting |= zip(free, unseated, strict=True)
    tables = [[sitting[seat] for seat in table] for table in seats]
    # Each trade leaves fewer clashes, though it may move one to a table already passed.
    while teams and sum(_trade_a_clash(tables, at, teams, staying) for at in range(len(tables))):
        pass
    return tuple(map(tuple, tables))


def seats_in(tables: Tables) -> dict[int, SeatAtTable]:
    return {
        entrant: SeatAtTable(table, seat)
        for table, entrants in enumerate(tables, 1)
        for seat, entrant in enumerate(entrants)
    }


def _clashes(table: Sequence[int], teams: Teams) -> int:
    present = [teams[entrant] for entrant in table if entrant in teams]
    return len(present) - len(set(present))


def _trade_a_clash(
    tables: list[list[int]], at: int, teams: Teams, staying: Collection[int]
) -> bool:
    here = tables[at]
    if not _clashes(here, teams):
        return False
    for distance in range(1, len(tables)):
        for other in (at + distance, at - distance):
            if 0 <= other < len(tables) and _trade(here, tables[other], teams, staying):
                return True
    return False


def _trade(here: list[int], there: list[int], teams: Teams, staying: Collection[int]) -> bool:
    before = _clashes(here, teams), _clashes(there, teams)
    for mine in reversed(range(len(here))):
        for theirs in range(len(there)):
            if here[mine] in staying or there[theirs] in staying:
                continue
            here[mine], there[theirs] = there[theirs], here[mine]
            after = _clashes(here, teams), _clashes(there, teams)
            if after[0] < before[0] and sum(after) < sum(before):
                return True
            here[mine], there[theirs] = there[theirs], here[mine]
    return False


def seat_for_duplicate(order: Sequence[int], teams: Teams) -> Tables:
    """Seats teammates in the same seat of different tables. They then get the same cards, and
    cannot tell each other anything new.

    A team that is too large for any one seat is split over the seats with the most room.
    """
    sizes = table_sizes(len(order))
    room_left = [sum(size > seat for size in sizes) for seat in range(max(sizes))]
    by_team: dict[int, list[int]] = defaultdict(list)
    for entrant in order:
        if entrant in teams:
            by_team[teams[entrant]].append(entrant)
    seat_of: dict[int, int] = {}
    singles = [[entrant] for entrant in order if entrant not in teams]
    for group in (*sorted(by_team.values(), key=len, reverse=True), *singles):
        while group:
            seat = room_left.index(max(room_left))
            taken, group = group[: room_left[seat]], group[room_left[seat] :]
            seat_of |= dict.fromkeys(taken, seat)
            room_left[seat] -= len(taken)
    columns = [[e for e in order if seat_of[e] == seat] for seat in range(len(room_left))]
    _separate_teammates(columns, teams)
    return tuple(_row(columns, table) for table in range(len(sizes)))


def _row(columns: list[list[int]], table: int) -> tuple[int, ...]:
    return tuple([column[table] for column in columns if table < len(column)])


def _separate_teammates(columns: list[list[int]], teams: Teams) -> None:
    for table in range(len(columns[0])):
        for column in columns:
            for other in range(len(column) if table < len(column) else 0):
                if not _clashes(_row(columns, table), teams):
                    break
                before = sum(_clashes(_row(columns, at), teams) for at in (table, other))
                column[table], column[other] = column[other], column[table]
                if sum(_clashes(_row(columns, at), teams) for at in (table, other)) >= before:
                    column[table], column[other] = column[other], column[table]
