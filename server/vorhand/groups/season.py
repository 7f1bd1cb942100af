"""A season: tournaments seen as a group's evenings, with whoever played as its members."""

from collections import defaultdict
from collections.abc import Sequence

from vorhand.groups.matching import Appearance, People
from vorhand.groups.ranking import Score, evening_in, ranked_by
from vorhand.tables.names import distinct_names
from vorhand_protocol.group import RankingRule
from vorhand_protocol.seasons import SeasonLine, SeasonPlan
from vorhand_protocol.table import Totals


def season_lines(
    plan: SeasonPlan, rooms: Sequence[Sequence[tuple[Appearance, Totals[int]]]]
) -> list[SeasonLine]:
    people = People()
    scores: dict[int, list[Score]] = defaultdict(list)
    for room, results in enumerate(rooms):
        matches = people.match([each for each, _ in results])
        for person, (each, result) in zip(matches, results, strict=True):
            if person is None:
                people.learn(person := len(people.by_number), each)
            scores[person].append((result.total, result.won, result.lost, room))
    names = distinct_names([person.name for person in people.by_number.values()])
    lines = []
    for line in ranked_by(RankingRule(plan.method, plan.count), scores, names.__getitem__):
        by_room = {room: total for total, _, _, room in scores[line.person]}
        points = tuple(map(by_room.get, range(len(rooms))))
        dropped = tuple(sorted(map(evening_in, line.dropped)))
        name = names[line.person]
        lines.append(SeasonLine(line.rank, name, line.score, len(by_room), points, dropped))
    return lines
