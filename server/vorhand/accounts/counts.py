"""Counting a list's rows for each of its players. Pure."""

from collections import Counter
from collections.abc import Iterator
from typing import get_args

from vorhand.coach.learning import GAMES_FOR_A_RATE
from vorhand.skat.scoring import with_deal
from vorhand_protocol.game import GameType
from vorhand_protocol.profiles import Declared, Statistics
from vorhand_protocol.table import Row

# By what is counted: "games", "points", "defended", "defeated", "won:grand", "lost:null" and so on.
Counts = dict[str, int]
GAMES_IN_SERIES = 36


def counts_by_player(row: Row) -> Iterator[tuple[int, Counts]]:
    """What the row adds for each player at the table."""
    for line in with_deal((), row.seated, row.playing, row.kind, row.scores):
        counts = {"points": line.total, "games": int(line.player in row.playing)}
        if row.result is not None and line.player in row.playing:
            is_won = row.result.score > 0
            if line.player == row.declarer:
                counts[f"{'won' if is_won else 'lost'}:{row.result.contract.game}"] = 1
            else:
                counts |= {"defended": 1, "defeated": int(not is_won)}
        yield line.player, counts


def add(total: Counts, more: Counts) -> None:
    for key, count in more.items():
        total[key] = total.get(key, 0) + count


def statistics_of(counts: Counts) -> Statistics:
    count = Counter(counts)
    declared = [Declared(g, count[f"won:{g}"], count[f"lost:{g}"]) for g in get_args(GameType)]
    games, points = count["games"], count["points"]
    return Statistics(
        games=games,
        points=points,
        per_36=round(points * GAMES_IN_SERIES / games) if games >= GAMES_FOR_A_RATE else None,
        won=sum(each.won for each in declared),
        lost=sum(each.lost for each in declared),
        defended=count["defended"],
        defeated=count["defeated"],
        declared=tuple(declared),
    )
