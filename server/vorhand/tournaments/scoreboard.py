"""Standings, teams, fees and prizes. A new result costs one table's sums and a sort."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from vorhand.tournaments.state import Played, Room, Series, Sitting
from vorhand.tournaments.tallies import Tally, Values, duplicate_values, rounded, tallies_of


@dataclass(slots=True)
class Place:
    entrant: int
    by_series: list[float]
    tally: Tally = field(default_factory=Tally)
    placed: bool = True
    lost_game_fees: int = 0
    prize: int = 0
    rank: int = 0


@dataclass(slots=True)
class SeriesScores:
    """Each list goes by table."""

    sittings: Sequence[Sitting]
    games: list[tuple[Played, ...]]
    tallies: list[dict[int, Tally]]
    distances: list[Values] | None = None


class Scoreboard:
    """Remembers the sums of the lists that have not changed since it was last asked."""

    def __init__(self) -> None:
        self._scores: dict[int, SeriesScores] = {}
        self._lots: list[str] = []

    def scores(self, room: Room, number: int) -> SeriesScores:
        series, known = room.series[number - 1], self._scores.get(number)
        if known is not None and known.sittings is series.sittings and not room.is_duplicate:
            return known
        games = [room.games_open(number, table + 1) for table in range(len(series.sittings))]
        work_out = _duplicate_scores if room.is_duplicate else _classic_scores
        self._scores[number] = work_out(series, games, known)
        return self._scores[number]

    def standings(self, room: Room) -> list[Place]:
        """Everyone who was ever seated, best first."""
        places: dict[int, Place] = {}
        fees = room.settings.lost_game_fees
        for index in range(len(room.series)):
            for tallies in self.scores(room, index + 1).tallies:
                for entrant, tally in tallies.items():
                    if entrant not in places:
                        places[entrant] = Place(entrant, [0] * len(room.series))
                    _add(places[entrant], index, tally, fees)
        for number in range(len(self._lots), len(room.entrants)):
            self._lots.append(room.derived(f"lot:{number}"))
        for place in places.values():
            tally, entered = place.tally, room.entrants[place.entrant]
            tally.total = rounded([*place.by_series, -entered.penalty])
            # Or doing nothing would beat everyone who played and ended below zero.
            place.placed = entered.status != "removed" and 2 * tally.absent <= tally.games

        ranking = sorted(
            places.values(), key=lambda p: (not p.placed, *merit(p.tally), self._lots[p.entrant])
        )
        for rank, place in enumerate(ranking, 1):
            place.rank = rank
        pot = pot_of(room, ranking)
        for place, share in zip(ranking, room.settings.prize_shares, strict=False):
            place.prize = place.placed * pot * share // 100
        return ranking


def merit(tally: Tally) -> tuple[float, int, int]:
    return -tally.total, -tally.won, tally.lost


def pot_of(room: Room, places: Sequence[Place]) -> int:
    if room.settings.pot is not None:
        return room.settings.pot
    return sum(room.settings.entry_fee + place.lost_game_fees for place in places)


def fees_for(lost: int, ladder: Sequence[int]) -> int:
    return sum(ladder[:lost]) + max(lost - len(ladder), 0) * ladder[-1] if ladder else 0


def team_standings(room: Room, places: Sequence[Place]) -> list[tuple[int, Tally, list[int]]]:
    """Each team with its sums and members, best first."""
    members: dict[int, list[Place]] = {}
    for place in places:
        if (team := room.entrants[place.entrant].team) is not None:
            members.setdefault(team, []).append(place)
    lines = [
        (
            team,
            Tally(
                rounded(place.tally.total for place in own),
                won=sum(place.tally.won for place in own),
                lost=sum(place.tally.lost for place in own),
            ),
            [place.entrant for place in own],
        )
        for team, own in members.items()
    ]
    return sorted(lines, key=lambda line: (merit(line[1]), room.derived(f"team-lot:{line[0]}")))


def _add(place: Place, series: int, tally: Tally, fees: Sequence[int]) -> None:
    place.by_series[series] += tally.total
    place.lost_game_fees += fees_for(tally.lost, fees)
    own = place.tally
    own.game_points += tally.game_points
    own.won += tally.won
    own.lost += tally.lost
    own.games += tally.games
    own.absent += tally.absent


def _classic_scores(
    series: Series, games: list[tuple[Played, ...]], known: SeriesScores | None
) -> SeriesScores:
    unchanged = known and dict(zip(map(id, known.sittings), known.tallies, strict=True))
    tallies = [
        (unchanged or {}).get(id(sitting)) or tallies_of(sitting, sitting.games)
        for sitting in series.sittings
    ]
    return SeriesScores(series.sittings, games, tallies)


def _duplicate_scores(
    series: Series, games: list[tuple[Played, ...]], known: SeriesScores | None
) -> SeriesScores:
    lineups = [sitting.lineup for sitting in series.sittings]
    if known and known.games == games and [each.lineup for each in known.sittings] == lineups:
        return known
    distances = duplicate_values(games)
    tallies = list(map(tallies_of, series.sittings, games, distances))
    return SeriesScores(series.sittings, games, tallies, distances)
