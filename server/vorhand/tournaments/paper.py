"""A list typed in from paper: the totals that its figures give, and the cross-checks.

A player's bonus is for the games that others lost while that player sat at the table, at the rate
for the table's size. If players came or went, the figures alone do not determine it.
"""

from collections.abc import Sequence
from functools import reduce
from operator import or_

from vorhand.skat.scoring import GAME_BONUS, LOSS_BONUS
from vorhand.skat.value import BID_VALUES
from vorhand.tournaments.state import Sitting
from vorhand_protocol.errors import Refused
from vorhand_protocol.room_errors import TotalsUnfit
from vorhand_protocol.room_moves import PaperTotal

Columns = Sequence[PaperTotal]
Seatings = Sequence[tuple[int, ...]]


def totals_of(sitting: Sitting, columns: Columns) -> list[int]:
    """A total that format 1 accepted as missing is worked out as if all had sat throughout."""
    seatings, lost = _seatings_played(sitting, columns), sum(column.lost for column in columns)
    totals = []
    for entrant, column in zip(sitting.lineup.players, columns, strict=False):
        has_sat = any(entrant in seats for seats in seatings)
        bonus = has_sat * (lost - column.lost) * _rate(seatings[-1])
        totals.append(_own_points(column) + bonus if column.total is None else column.total)
    return totals


def games_of(sitting: Sitting, columns: Columns) -> list[int]:
    """Each column's games: as typed, or else all the list's games for anyone who sat at all."""
    seatings, counts = _seatings_played(sitting, columns), []
    games = max(sum(column.won + column.lost for column in columns), 1)
    for entrant, column, total in zip(
        sitting.lineup.players, columns, totals_of(sitting, columns), strict=True
    ):
        sat_throughout = column.games is None and all(entrant in seats for seats in seatings)
        has_figures = bool(total) or not _is_blank(column)
        has_sat = has_figures or (sat_throughout and not all(map(_is_blank, columns)))
        counts.append(column.games or has_sat * games)
    return counts


def check(sitting: Sitting, columns: Columns, rounds: int, *, has_ramsch: bool) -> None:
    players = sitting.lineup.players
    if len(columns) != len(players):
        raise Refused(TotalsUnfit("columns", expected=len(players)))
    seatings, lost = _seatings_played(sitting, columns), sum(column.lost for column in columns)
    most_games = rounds * max(map(len, (sitting.drawn, *sitting.seatings)))
    if sum(column.won for column in columns) + lost > most_games:
        raise Refused(TotalsUnfit("games", expected=most_games))
    for index, (entrant, column) in enumerate(zip(players, columns, strict=True)):
        # A Ramsch moves points without a game won or lost.
        if not has_ramsch and not _has_possible_points(column):
            raise Refused(TotalsUnfit("points", index))
        rates = {_rate(seats) if entrant in seats else 0 for seats in seatings}
        possible = {_own_points(column) + bonus for bonus in _sums(rates, lost - column.lost)}
        expected = min(possible) if len(possible) == 1 else None
        if (expected if column.total is None else column.total) not in possible:
            raise Refused(TotalsUnfit("total", index, expected))
    bonuses = sum(totals_of(sitting, columns)) - sum(map(_own_points, columns))
    if bonuses not in _sums({_rate(seats) * (len(seats) - 1) for seats in seatings}, lost):
        raise Refused(TotalsUnfit("total"))


def _seatings_played(sitting: Sitting, columns: Columns) -> Seatings:
    """The table's seatings, without those that include a player whose column shows no game."""
    seatings = sitting.seatings or (sitting.drawn,)
    latest_first = list(zip(sitting.lineup.players, columns, strict=False))[::-1]
    for entrant, column in sorted(latest_first, key=lambda pair: pair[1].games != 0):
        if _is_blank(column) and (column.total == 0 or _never_sat(sitting, entrant, column)):
            seatings = tuple([seats for seats in seatings if entrant not in seats]) or seatings
    return seatings


def _never_sat(sitting: Sitting, entrant: int, column: PaperTotal) -> bool:
    if column.total is not None or column.games is not None:
        return column.total is None and column.games == 0
    return entrant not in sitting.drawn and all(entrant not in g.seated for g in sitting.games)


def _sums(values: set[int], count: int) -> list[int]:
    """All that `count` of these values, repeats allowed, can add up to."""
    # Bit n is set if n can be reached.
    reached = 1
    for _ in range(count):
        reached = reduce(or_, (reached << value for value in values))
    return [number for number in range(reached.bit_length()) if reached >> number & 1]


def _rate(seats: Sequence[int]) -> int:
    return LOSS_BONUS // len(seats)


def _own_points(column: PaperTotal) -> int:
    return column.game_points + GAME_BONUS * (column.won - column.lost)


def _is_blank(column: PaperTotal) -> bool:
    return not (column.game_points or column.won or column.lost)


def _has_possible_points(column: PaperTotal) -> bool:
    is_too_low = not column.lost and column.game_points < BID_VALUES[0] * column.won
    is_too_high = not column.won and column.game_points > -BID_VALUES[0] * column.lost
    return not (is_too_low or is_too_high)
