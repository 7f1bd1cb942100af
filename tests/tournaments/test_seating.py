import random
from collections import Counter

import pytest

from vorhand.tournaments.seating import can_seat, seat_around, seat_for_duplicate, table_sizes
from vorhand_protocol.room import MAX_ENTRANTS

# Every small field, where the corners are, and large ones of every remainder.
FIELDS = [*range(3, 130), *range(131, MAX_ENTRANTS, 97), 999, 1000, 1001, 1002, MAX_ENTRANTS]


def seat_in_order(order, teams):
    return seat_around((), {}, order, teams)


def field(players, team_size, *, together):
    order = list(range(players))
    if not together:
        random.Random(players).shuffle(order)
    return order, {entrant: entrant // team_size for entrant in order}


def clashes(tables, teams):
    return sum(len(table) - len({teams[entrant] for entrant in table}) for table in tables)


def test_every_field_is_split_into_fours_and_the_fewest_threes():
    for players in range(3, MAX_ENTRANTS + 1):
        order = list(range(players))
        tables = seat_in_order(order, {})
        assert [entrant for table in tables for entrant in table] == order
        sizes = Counter(map(len, tables))
        threes = -players % 4
        assert sizes == (
            {5: 1}
            if players == 5
            else +Counter({3: threes, 4: players // 4 - (threes and threes - 1)})
        )
    assert not any(can_seat(players, duplicate=False) for players in range(3))


@pytest.mark.parametrize("team_size", [2, 4])
@pytest.mark.parametrize("together", [False, True])
def test_teammates_sit_apart_wherever_there_are_tables_enough(team_size, together):
    for players in FIELDS:
        order, teams = field(players, team_size, together=together)
        tables = seat_in_order(order, teams)
        assert sorted(entrant for table in tables for entrant in table) == sorted(order)
        assert list(map(len, tables)) == table_sizes(players)
        unavoidable = sum(max(size - len(tables), 0) for size in Counter(teams.values()).values())
        assert clashes(tables, teams) == unavoidable, players


def test_parting_teammates_keeps_everyone_near_their_standing():
    order, teams = field(400, 2, together=True)
    tables = seat_in_order(order, teams)
    assert max(abs(at - entrant // 4) for at, table in enumerate(tables) for entrant in table) <= 2


@pytest.mark.parametrize("team_size", [2, 4])
def test_in_duplicate_teammates_hold_one_seat_at_different_tables(team_size):
    for players in (n for n in FIELDS if can_seat(n, duplicate=True)):
        order, teams = field(players, team_size, together=False)
        tables = seat_for_duplicate(order, teams)
        assert sorted(entrant for table in tables for entrant in table) == sorted(order)
        assert list(map(len, tables)) == table_sizes(players)
        assert len(tables) < team_size or not clashes(tables, teams), players
        held = {(teams[entrant], seat) for table in tables for seat, entrant in enumerate(table)}
        # Only the places left over at the end of the four seats can split a team.
        split = len(held) - len(set(teams.values()))
        assert split == 0 if players % (4 * team_size) == 0 else split <= 3 * (team_size - 1)


def test_duplicate_refuses_a_table_alone_of_its_size():
    assert [n for n in range(18) if can_seat(n, duplicate=True)] == [6, 8, 9, 12, 14, 16, 17]
