"""From many evenings' results to one table: by total, by average or by the best results."""

from collections.abc import Callable, Mapping, Sequence
from heapq import heappush, heappushpop
from operator import itemgetter
from typing import NamedTuple

from vorhand.skat.scoring import merit
from vorhand_protocol.group import RankingRule
from vorhand_protocol.table import Totals

# One person's total, games won and games lost, and which evening it was. A plain tuple, since ten
# years of a large club have a hundred thousand.
Score = tuple[int, int, int, int]
total_in, won_in, lost_in, evening_in = map(itemgetter, range(4))


class Ranked(NamedTuple):
    rank: int | None
    person: int
    score: float
    dropped: Sequence[Score]


def ranked_by(
    rule: RankingRule, scores: Mapping[int, Sequence[Score]], name_of: Callable[[int], str]
) -> list[Ranked]:
    """Best first. Those who are level share a rank."""
    lines = []
    for person, own in scores.items():
        counted, dropped = own, own[:0]
        if rule.method == "best":
            by_total = sorted(own, key=total_in, reverse=True)
            counted, dropped = by_total[: rule.count], by_total[rule.count :]
        divisor = len(own) if rule.method == "average" else 1
        total, won, lost = (sum(map(part, counted)) for part in (total_in, won_in, lost_in))
        merits = [each / divisor for each in merit(Totals(total=total, won=won, lost=lost))]
        is_unranked = rule.method == "average" and len(own) < rule.count
        lines.append(((is_unranked, *merits), name_of(person), person, dropped))
    lines.sort(key=itemgetter(0, 1))
    ranks: dict[object, int] = {}
    return [
        Ranked(None if key[0] else ranks.setdefault(key, place), person, round(0 - key[1], 1), rest)
        for place, (key, _, person, rest) in enumerate(lines, 1)
    ]


def scores_so_far(rule: RankingRule, totals: Sequence[int]) -> list[float]:
    """One person's score after each of their evenings."""
    best: list[int] = []
    score, scores = 0, []
    for played, total in enumerate(totals, 1):
        score += total
        if rule.method == "best" and len(best) < rule.count:
            heappush(best, total)
        elif rule.method == "best":
            score -= heappushpop(best, total)
        scores.append(round(score / played, 1) if rule.method == "average" else score)
    return scores
