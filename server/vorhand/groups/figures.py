"""A group's table, chart, head-to-head figures and records, as sums over its evenings."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby, repeat

from vorhand.groups.draft import Texts, details_in, name_in, person_named
from vorhand.groups.ranking import (
    Score,
    evening_in,
    lost_in,
    ranked_by,
    scores_so_far,
    total_in,
    won_in,
)
from vorhand.groups.state import Group, Results
from vorhand.groups.weekly_points import by_places
from vorhand_protocol.group import RankingRule
from vorhand_protocol.group_figures import (
    ChartLine,
    GetGroupTable,
    GroupRecord,
    GroupTable,
    GroupTableLine,
    RecordHolder,
    RecordKind,
    Rivalry,
)

CHARTED, CHART_DAYS, HOLDERS = 5, 120, 10
# A record's value, the person, and the evening if it was set on one.
Feat = tuple[int, int, int | None]


def winners_of(results: Results, persons: Sequence[int]) -> tuple[int, ...]:
    members, ranks = results.members, results.ranks
    # The results are sorted by rank.
    firsts = members[: ranks.count(1)]
    return tuple(dict.fromkeys(persons[member] for member in firsts if member is not None))


class Figures:
    """The figures of one year or of all time. An evening is given by its index in `evenings`."""

    def __init__(self, group: Group, texts: Texts, year: int | None, weekly: bool = False) -> None:
        """With `weekly`, counts only evenings with shared deals, and scores them by `by_places`."""
        self._group, self._texts, self._persons = group, texts, group.persons()
        counted = group.counted(year, with_same_deals=weekly)
        self.evenings = [each for each in counted if each[1].has_same_deals] if weekly else counted
        self.usual_rule = RankingRule("total") if weekly else group.head.settings.ranking
        self.scores: dict[int, list[Score]] = defaultdict(list)
        self.wins: dict[int, set[int]] = defaultdict(set)

    def summing(self) -> Iterator[None]:
        """Sums the scores, yielding after each evening. Exhaust it before calling other methods."""
        persons, scores = self._persons, self.scores
        for index, (_, evening) in enumerate(self.evenings):
            results = by_places(evening, persons) if evening.has_same_deals else evening.results
            lines = zip(results.totals, results.won, results.lost, repeat(index))
            for member, score in zip(results.members, lines, strict=False):
                if member is not None:
                    own = scores[persons[member]]
                    # Whoever changed phones in mid-evening may have two columns.
                    if own and own[-1][3] == index:
                        total, won, lost, _ = own.pop()
                        score = total + score[0], won + score[1], lost + score[2], index
                    own.append(score)
            for winner in winners_of(results, persons):
                self.wins[winner].add(index)
            yield

    def lines(self, rule: RankingRule, category: str | None) -> tuple[GroupTableLine, ...]:
        scores = {
            person: own for person, own in self.scores.items() if self._is_in(category, person)
        }
        return tuple(
            GroupTableLine(
                rank,
                person,
                score,
                len(scores[person]),
                len(self.wins[person]),
                *(sum(map(part, scores[person])) for part in (total_in, won_in, lost_in)),
            )
            for rank, person, score, _ in ranked_by(rule, scores, partial(name_in, self._texts))
        )

    def table(self, request: GetGroupTable, viewer: int) -> GroupTable:
        rule = request.ranking or self.usual_rule
        lines = self.lines(rule, request.category)
        charted = [
            each.member for at, each in enumerate(lines) if at < CHARTED or each.member == viewer
        ]
        if request.charted is not None:
            charted = [person_named(self._group, member) for member in request.charted]
        last_of_day = {evening.day: index for index, (_, evening) in enumerate(self.evenings)}
        days = _thinned([*last_of_day])
        ends = [last_of_day[day] for day in days]
        chart = tuple(self._chart_line(rule, person, ends) for person in charted)
        return GroupTable(request.id, rule, len(self.evenings), lines, days, chart)

    def rivals_of(self, person: int) -> Iterator[Rivalry]:
        own = {evening: total for total, _, _, evening in self.scores.get(person, ())}
        for other, scores in self.scores.items():
            both = [(own[at], total) for total, _, _, at in scores if at in own]
            if both and other != person:
                ahead, behind = sum([a > b for a, b in both]), sum([a < b for a, b in both])
                yield Rivalry(other, len(both), ahead, behind, *map(sum, zip(*both, strict=True)))

    def records(self) -> Iterator[GroupRecord | None]:
        """Yields None for a record that nobody holds."""
        yield self._record("best_evening", self._best(max, total_in))
        yield self._record("worst_evening", self._best(min, total_in), min)
        yield self._record("highest_game", self._highest_games())
        yield self._record("most_games_won", (it for it in self._best(max, won_in) if it[0]))
        yield self._record("most_evenings", ((len(it), p, None) for p, it in self.scores.items()))
        yield self._record("most_wins", ((len(it), p, None) for p, it in self.wins.items() if it))
        yield self._record("longest_streak", self._streaks())

    def _is_in(self, category: str | None, person: int) -> bool:
        own = details_in(self._texts, person).categories if category else ()
        return category is None or category.casefold() in map(str.casefold, own)

    def _chart_line(self, rule: RankingRule, person: int, ends: Sequence[int]) -> ChartLine:
        own = self.scores.get(person, [])
        scores = [None, *scores_so_far(rule, [*map(total_in, own)])]
        return ChartLine(
            person, tuple(scores[bisect_right(own, end, key=evening_in)] for end in ends)
        )

    def _best(self, pick: Callable[..., Score], part: Callable[[Score], int]) -> Iterator[Feat]:
        for person, own in self.scores.items():
            score = pick(own, key=part)
            yield part(score), person, evening_in(score)

    def _highest_games(self) -> Iterator[Feat]:
        for index, (_, evening) in enumerate(self.evenings):
            results = evening.results
            games = results.best_games
            # Only a member's game can be a record, and nearly always all players are members.
            if None in results.members:
                games = tuple(
                    g * (m is not None) for g, m in zip(games, results.members, strict=False)
                )
            at, highest = -1, max(games)
            for _ in range(games.count(highest) if highest else 0):
                at = games.index(highest, at + 1)
                yield highest, self._persons[results.members[at] or 0], index

    def _streaks(self) -> Iterator[Feat]:
        """An evening that someone missed does not end their streak."""
        for person, wins in self.wins.items():
            played = map(evening_in, self.scores[person] if wins else ())
            for is_won, run in groupby(played, wins.__contains__):
                if is_won and len(streak := [*run]) > 1:
                    yield len(streak), person, streak[-1]

    def _record(
        self, kind: RecordKind, feats: Iterable[Feat], pick: Callable[..., int] = max
    ) -> GroupRecord | None:
        if not (found := sorted(feats, key=lambda feat: (feat[2] or 0, feat[1]))):
            return None
        value = pick(feat[0] for feat in found)
        holders: dict[int, RecordHolder] = {}
        for _, person, index in (feat for feat in found if feat[0] == value):
            number, evening = (None, None) if index is None else self.evenings[index]
            holders.setdefault(
                person, RecordHolder(person, number, evening.day if evening else None)
            )
        return GroupRecord(kind, value, tuple(holders.values())[:HOLDERS])


def _thinned(days: Sequence[str]) -> tuple[str, ...]:
    """Every nth day, counted back from the last so that the chart ends with the table's scores."""
    step = -(-len(days) // CHART_DAYS) or 1
    return tuple(days[::-step][::-1])
