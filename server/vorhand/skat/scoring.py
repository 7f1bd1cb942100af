"""The list's totals. A line keeps the figures of every way of scoring, so any can be shown."""

from collections.abc import Iterable, Sequence
from operator import attrgetter

from msgspec.structs import replace

from vorhand_protocol.house_rules import Scoring
from vorhand_protocol.table import Points, RowKind, Standing, Totals

GAME_BONUS = 50
# Divided by the seats, this gives each of the others 40, 30 or 24 for a lost game.
LOSS_BONUS = 120
DEFENDERS_BONUS_2001 = 40
BIERLACHS_TARGETS = {3: 301, 4: 401, 5: 501}

Standings = tuple[Standing, ...]
_total = attrgetter("total")


def total_of(line: Standing, scoring: Scoring) -> int:
    if scoring == "plain":
        return line.game_points
    if scoring == "bierlachs":
        return line.minus_points
    bonus = line.bonus if scoring == "seeger-fabian" else line.bonus_2001
    return line.game_points + GAME_BONUS * (line.won - line.lost) + bonus


def merit(totals: Totals[Points]) -> tuple[float, float, float]:
    """A sort key that puts the best first. Ties go to more wins, then to fewer losses."""
    return -totals.total, -totals.won, totals.lost


def ranked(standings: Iterable[Standing], scoring: Scoring | None = None) -> Standings:
    """Best first: by the totals as they are, or with every game counted by this way of scoring.

    Those who are level share a rank. Whoever sat for less than half as many games as another comes
    last, or a latecomer would win with no points.
    """
    lines = [replace(s, total=total_of(s, scoring)) for s in standings] if scoring else [*standings]
    most_games = max([line.games for line in lines], default=0)
    merits = [((2 * s.games < most_games, merit(s)), s) for s in lines]
    merits.sort(key=lambda pair: pair[0])
    ranks: dict[object, int] = {}
    return tuple(
        [
            replace(line, rank=ranks.setdefault(key, place))
            for place, (key, line) in enumerate(merits, 1)
        ]
    )


def with_deal(
    standings: Iterable[Standing],
    seated: Sequence[int],
    playing: Sequence[int],
    kind: RowKind,
    scores: Sequence[int],
    scoring: Scoring = "seeger-fabian",
) -> Standings:
    """The standings after a deal in which those playing got these game points."""
    lines = {line.player: line for line in standings}
    scored = dict(zip(playing, scores, strict=True))
    # A Ramsch counts as neither a won nor a lost game.
    is_game, gain, is_lost = kind == "game", max(*scores, 0), kind == "game" and min(scores) < 0
    for player in seated:
        line, own = lines.get(player) or Standing(player), scored.get(player, 0)
        is_opponent = player in scored and not own
        after = replace(
            line,
            games=line.games + 1,
            game_points=line.game_points + own,
            won=line.won + (is_game and own > 0),
            lost=line.lost + (is_game and own < 0),
            bonus=line.bonus + (is_lost and not own) * LOSS_BONUS // len(seated),
            bonus_2001=line.bonus_2001 + (is_lost and is_opponent) * DEFENDERS_BONUS_2001,
            minus_points=line.minus_points + min(own, 0) - is_opponent * gain,
        )
        total = line.total + total_of(after, scoring) - total_of(line, scoring)
        lines[player] = replace(after, total=total)
    return ranked(lines.values())


def without_plus(before: Standings, after: Standings, absent: Sequence[int]) -> Standings:
    """`after`, but an absent player keeps their line from `before` if the deal raised it."""
    earlier = {player: Standing(player) for player in absent}
    earlier |= {line.player: line for line in before if line.player in absent}
    return ranked(
        replace(min(line, earlier.get(line.player, line), key=_total), games=line.games)
        for line in after
    )


def bierlachs_losers(
    standings: Standings, before: Standings, seats: int, target: int | None
) -> tuple[int, ...]:
    """Who has lost, or nobody yet. `before` are the standings when the Bierlachs began."""
    earlier = {line.player: line.minus_points for line in before}
    minus = {line.player: earlier.get(line.player, 0) - line.minus_points for line in standings}
    losing = max([*minus.values(), target or BIERLACHS_TARGETS[seats]])
    return tuple([player for player in minus if minus[player] == losing])
