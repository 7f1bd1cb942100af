"""What a list may state under or beside its games, worked out from the games."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, get_args

from vorhand.records.cells import whole_number
from vorhand.records.score_lists.words import Label
from vorhand.skat.scoring import GAME_BONUS, Standings, total_of, with_deal
from vorhand_protocol.house_rules import Scoring
from vorhand_protocol.table import RowKind, Standing

Figure = tuple[int, ...]
SCORINGS: tuple[Scoring, ...] = get_args(Scoring)
# Wins to losses. A spreadsheet takes `3:1` for a time and may save it with `:00`.
_WON_TO_LOST = re.compile(r"(\d{1,4}) ?[:/|-] ?(\d{1,4})(?::00)?")


class ReadDeal(NamedTuple):
    """A deal as read. `scores` go by `playing`, and `row` is the row in the file."""

    row: int
    seated: tuple[int, ...]
    dealer: int
    playing: tuple[int, ...]
    kind: RowKind
    scores: tuple[int, ...]
    scoring: Scoring


class RunningFigures:
    """Adds up `deals` from `start` on. The list may grow, and new deals are added on demand."""

    def __init__(self, deals: list[ReadDeal], players: int, start: int = 0) -> None:
        self._deals, self._counted, self.start = deals, start, start
        self._standings: Standings = ()
        self._known: dict[Label | None, list[Figure]] = {}
        self._gains, self._others_losses = [0] * players, [0] * players

    def lines(self) -> list[Standing]:
        for deal in self._deals[self._counted :]:
            self._known.clear()
            self._standings = with_deal(
                self._standings, deal.seated, deal.playing, deal.kind, deal.scores, deal.scoring
            )
            scored = dict(zip(deal.playing, deal.scores, strict=True))
            is_lost = deal.kind == "game" and min(deal.scores) < 0
            for player in deal.seated:
                self._gains[player] += max(scored.get(player, 0), 0)
                self._others_losses[player] += is_lost and not scored.get(player)
        self._counted = len(self._deals)
        known = {line.player: line for line in self._standings}
        return [known.get(player) or Standing(player) for player in range(len(self._gains))]

    def figures(self, label: Label | None, scoring: Scoring | None = None) -> list[Figure]:
        """All that a row with this label may hold, the likeliest first."""
        lines = self.lines()
        if scoring:
            return [tuple([total_of(line, scoring) for line in lines])]
        if label not in self._known:
            players = zip(lines, self._gains, self._others_losses, strict=True)
            by_player = [_figures_of(*player, label) for player in players]
            figures = list(zip(*by_player, strict=True))
            # A row labelled as a sum may also be each player's money at one cent a point.
            settled = [tuple([len(each) * n - sum(each) for n in each]) for each in figures[:2]]
            self._known[label] = list(dict.fromkeys(figures + settled * (label == "sum")))
        return self._known[label]


def _figures_of(line: Standing, gains: int, others_losses: int, label: Label | None) -> list[int]:
    points, won, lost = line.game_points, line.won, line.lost
    sums = [points, line.total, *(total_of(line, way) for way in SCORINGS), -line.minus_points]
    sums += [points + GAME_BONUS * (won - lost), points + GAME_BONUS * won]
    bonuses = [line.bonus, line.bonus_2001]
    tallies: dict[Label | None, list[int]] = {
        "won": [won, GAME_BONUS * won, gains],
        "lost": [sign * n for n in (lost, GAME_BONUS * lost, gains - points) for sign in (1, -1)],
        "won_lost": [won - lost, GAME_BONUS * (won - lost)],
        "games": [won + lost, line.games],
        "bonus": [*bonuses, others_losses, *(b + GAME_BONUS * (won - lost) for b in bonuses)],
    }
    if label in ("sum", "carry"):
        return sums
    if label in ("bonus", None):
        return [n for kind in ("bonus", *tallies) for n in tallies[kind]] + sums
    return tallies[label] + sums


def fits_any(stated: Sequence[int | None], figures: list[Figure]) -> bool:
    for player, number in enumerate(stated):
        figures = [each for each in figures if number is None or each[player] == number]
    return bool(figures)


def misfit(stated: Sequence[int | None], figures: list[Figure]) -> tuple[int, int] | None:
    """The first player who differs from the closest figure, and their number in it, if any."""

    def differing(figure: Figure) -> list[int]:
        return [p for p, number in enumerate(stated) if number is not None and number != figure[p]]

    def distance(figure: Figure) -> tuple[int, int]:
        players = differing(figure)
        return len(players), sum(abs((stated[p] or 0) - figure[p]) for p in players)

    if fits_any(stated, figures):
        return None
    nearest = min(figures, key=distance)
    return next(((player, nearest[player]) for player in differing(nearest)), None)


def misranked(cells: list[str], figures: list[Figure]) -> tuple[int, int] | None:
    """Like `misfit`, for stated ranks. They may follow any of the figures, ties in any order."""
    ranks = {p: n for p, cell in enumerate(cells) if (n := whole_number(cell.rstrip(".")))}
    faults = []
    for totals in figures:
        wrong = [a for a in ranks for b in ranks if totals[a] > totals[b] and ranks[a] > ranks[b]]
        if not wrong:
            return None
        faults.append((wrong[0], 1 + sum(total > totals[wrong[0]] for total in totals)))
    # Reports the rank by the total: the second figure, or the first if there is no other.
    return faults[:2][-1]


def won_and_lost_in(cell: str) -> tuple[int, int] | None:
    found = _WON_TO_LOST.fullmatch(cell)
    return (int(found[1]), int(found[2])) if found else None


@lru_cache(maxsize=1024)
def scoring_in(label: str) -> Scoring | None:
    """The way of scoring in a label that Vorhand wrote, such as `total (plain)`."""
    return next((way for way in SCORINGS if label.casefold().endswith(f"({way})")), None)
