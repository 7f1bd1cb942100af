"""What games are worth on a list, and in duplicate against the other tables."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate, groupby, zip_longest
from typing import NamedTuple

from msgspec.structs import replace

from vorhand.skat.deal import seats_playing
from vorhand.skat.scoring import with_deal, without_plus
from vorhand.tournaments import paper
from vorhand.tournaments.state import PlayedGame, Sitting
from vorhand_protocol.table import RowKind, Totals

# For each game, a number for each seat.
Values = Sequence[Sequence[float]]


class Tally(Totals[float], frozen=True):
    game_points: int = 0
    games: int = 0
    absent: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.game_points + other.game_points,
            self.games + other.games,
            self.absent + other.absent,
            total=self.total + other.total,
            won=self.won + other.won,
            lost=self.lost + other.lost,
        )


def played(
    seated: tuple[int, ...],
    dealer: int,
    kind: RowKind,
    scores: Sequence[int],
    absent: tuple[int, ...] = (),
) -> PlayedGame:
    """`scores` go by position from forehand."""
    seats, playing = range(len(seated)), seats_playing(dealer, len(seated))
    lines = without_plus((), with_deal((), seats, playing, kind, scores), absent)
    points = {line.player: line.total for line in lines}
    scored = dict(zip(playing, scores, strict=True))
    by_seat = tuple([scored.get(seat, 0) for seat in seats])
    return PlayedGame(
        seated, dealer, kind, by_seat, tuple([points[seat] for seat in seats]), absent
    )


def tallies_of(
    sitting: Sitting, games: Sequence[PlayedGame], values: Values | None = None
) -> dict[int, Tally]:
    """By entrant. The totals are those of `values`, by default the list points."""
    players, columns = sitting.lineup.players, sitting.closing.paper
    if not columns:
        return written_tallies(players, games, values)
    totals, counts = paper.totals_of(sitting, columns), paper.games_of(sitting, columns)
    return {
        entrant: Tally(column.game_points, count, total=total, won=column.won, lost=column.lost)
        for entrant, column, total, count in zip(players, columns, totals, counts, strict=True)
    }


def written_tallies(
    players: Sequence[int], games: Sequence[PlayedGame], values: Values | None = None
) -> dict[int, Tally]:
    worth = values or [game.points for game in games]
    return {entrant: _tally_of(entrant, games, worth) for entrant in players}


def _tally_of(entrant: int, games: Sequence[PlayedGame], values: Values) -> Tally:
    total: float = 0
    game_points = won = lost = count = absent = 0
    for game, worth in zip(games, values, strict=True):
        if entrant in game.seated and not game.struck:
            seat = game.seated.index(entrant)
            is_absent = seat in game.absent
            total += worth[seat]
            count += 1
            absent += is_absent
            if score := min(game.scores[seat], 0) if is_absent else game.scores[seat]:
                game_points += score
                won += game.kind == "game" and score > 0
                lost += game.kind == "game" and score < 0
    return Tally(game_points, count, absent, total=total, won=won, lost=lost)


def next_game_at(sitting: Sitting, games: Sequence[PlayedGame]) -> tuple[tuple[int, ...], int]:
    """The entrants by seat, and the dealer. A new lineup waits for the round's end."""
    last = games[-1] if games else None
    if last and (dealer := (last.dealer + (not last.dealt_again)) % len(last.seated)):
        return last.seated, dealer
    return sitting.lineup.seats, 0


def games_planned(sitting: Sitting, rounds: int) -> int:
    games = sitting.games
    if sitting.closing.finished:
        return max(len(games), sum(column.won + column.lost for column in sitting.closing.paper))
    seated, dealer = next_game_at(sitting, games)
    # Format 1 does not mark a deal that is dealt again, so two in a row may end the same round.
    ends = groupby(game.ends_round for game in games)
    rounds_left = rounds - sum(ends_round for ends_round, _ in ends) - bool(dealer)
    return len(games) + -dealer % len(seated) + max(rounds_left, 0) * len(sitting.lineup.seats)


def duplicate_values(lists: Sequence[Sequence[PlayedGame]]) -> list[Values]:
    """Duplicate scores, by table, game and seat.

    Each is the seat's list points less its table's mean, less the average of that for the same seat
    over all tables of that size. An absent player's is never positive.
    """
    distances = [[_from_mean(game.points) for game in games] for games in lists]
    alike: dict[tuple[int, int], list[list[float]]] = defaultdict(list)
    for table in distances:
        for board, seats in enumerate(table):
            alike[board, len(seats)].append(seats)
    averages = {
        key: [_mean(seat) for seat in zip(*rows, strict=True)] for key, rows in alike.items()
    }
    return [
        [
            _against(game, seats, averages[board, len(seats)])
            for board, (game, seats) in enumerate(zip(games, table, strict=True))
        ]
        for games, table in zip(lists, distances, strict=True)
    ]


class TryScore(NamedTuple):
    """A try's own part of its duplicate score, which does not change with the other tries."""

    tally: Tally
    # By game, three times the entrant's distance from the table's mean, which is a whole number.
    margins: tuple[int, ...]


def try_score(entrant: int, games: Sequence[PlayedGame]) -> TryScore:
    margins = tuple([3 * game.points[0] - sum(game.points) for game in games])
    return TryScore(written_tallies([entrant], games)[entrant], margins)


def try_tallies(scores: Sequence[TryScore]) -> list[Tally]:
    """Totals as by `duplicate_values`, without working out each seat of each game anew."""
    by_board = zip_longest(*(score.margins for score in scores))
    averages = (_mean([each for each in margins if each is not None]) for margins in by_board)
    field = list(accumulate(averages, initial=0.0))
    return [
        replace(tally, total=(sum(margins) - field[len(margins)]) / 3) for tally, margins in scores
    ]


def _against(game: PlayedGame, distances: list[float], averages: list[float]) -> list[float]:
    if game.struck:
        return [0] * len(distances)
    values = [own - average for own, average in zip(distances, averages, strict=True)]
    for seat in game.absent:
        values[seat] = min(values[seat], 0)
    return values


def _from_mean(points: Sequence[int]) -> list[float]:
    mean = _mean(points)
    return [each - mean for each in points]


def _mean(numbers: Sequence[float]) -> float:
    return sum(numbers) / len(numbers)


def rounded(totals: Iterable[float]) -> float:
    """To two decimals, and whole where it is whole."""
    total = round(sum(totals), 2)
    return int(total) if total == int(total) else total
