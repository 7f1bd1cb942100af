"""What a week's deals are worth in the group's table of weeks."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from vorhand.groups.state import Evening, Results


def by_places(week: Evening, persons: Sequence[int]) -> Results:
    """The totals become a point for finishing, and one for each finisher behind.

    The week's own points can be negative, so summing them would reward abandoning a bad try.
    """
    results = week.results
    # Two members who are merged later have had a try each. The one entered first counts.
    columns: dict[int, int] = {}
    for at in sorted(range(len(results.totals)), key=results.players.__getitem__):
        member = results.members[at]
        columns.setdefault(-1 - at if member is None else persons[member], at)
    kept = sorted(columns.values())
    ranks = [results.ranks[at] or 0 for at in kept]
    return Results(
        members=tuple([results.members[at] for at in kept]),
        ranks=tuple([1 + bisect_left(ranks, rank) for rank in ranks]),
        totals=tuple([1 + len(ranks) - bisect_right(ranks, rank) for rank in ranks]),
        won=tuple([results.won[at] for at in kept]),
        lost=tuple([results.lost[at] for at in kept]),
    )
