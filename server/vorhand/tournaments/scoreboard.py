"""Standings, teams, fees and prizes. A new result costs one table's sums and a sort."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from vorhand.skat.scoring import merit
from vorhand.tournaments.state import FormerTeam, PlayedGame, Room, RoomSeries, Sitting
from vorhand.tournaments.tallies import (
    Tally,
    TryScore,
    Values,
    duplicate_values,
    rounded,
    tallies_of,
    try_score,
    try_tallies,
)

_NOTHING = Tally()


@dataclass(slots=True)
class EntrantPlace:
    entrant: int
    entry_fee: int
    # By series.
    lists: list[Tally]
    tally: Tally = _NOTHING
    # Whether they were seated for a game, or have a seat at a list that is still open.
    takes_part: bool = False
    placed: bool = True
    lost_game_fees: int = 0
    prize: int = 0
    rank: int = 0

    @property
    def by_series(self) -> list[float]:
        return [tally.total for tally in self.lists]


@dataclass(slots=True)
class TeamPlace:
    team: int
    members: list[int] = field(default_factory=list)
    tally: Tally = _NOTHING
    placed: bool = False


@dataclass(slots=True)
class SeriesScores:
    """The scores of one series. Each field is indexed by table."""

    sittings: Sequence[Sitting]
    games: list[tuple[PlayedGame, ...]]
    tallies: list[dict[int, Tally]]
    distances: list[Values] | None = None
    tries: Sequence[TryScore] = ()


class Scoreboard:
    """Remembers the sums of the lists that have not changed since it was last asked."""

    def __init__(self) -> None:
        self._scores: dict[int, SeriesScores] = {}
        self._lots: list[str] = []

    def scores(self, room: Room, number: int) -> SeriesScores:
        series, known = room.series[number - 1], self._scores.get(number)
        if known is not None and known.sittings is series.sittings and not room.has_same_deals:
            return known
        games = [room.games_open(number, table + 1) for table in range(len(series.sittings))]
        work_out = _duplicate_scores if room.is_duplicate else _classic_scores
        work_out = _try_scores if room.is_anytime else work_out
        self._scores[number] = work_out(series, games, known)
        return self._scores[number]

    def standings(self, room: Room) -> list[EntrantPlace]:
        """Everyone who was ever sent to a table, best first."""
        ranking: list[EntrantPlace] = []
        for _ in self.steps_to_fill(ranking, room):
            pass
        return ranking

    def steps_to_fill(self, ranking: list[EntrantPlace], room: Room) -> Iterator[None]:
        """Works out the standings, in steps between which other work may be done."""
        places: dict[int, EntrantPlace] = {}
        for index, series in enumerate(room.series):
            fees = series.fees
            for tallies in self.scores(room, index + 1).tallies:
                for entrant, tally in tallies.items():
                    if (place := places.get(entrant)) is None:
                        lists = [_NOTHING] * len(room.series)
                        place = places[entrant] = EntrantPlace(entrant, fees.entry_fee, lists)
                    place.lists[index] = tally
                    place.lost_game_fees += fees_for(tally.lost, fees.lost_game_fees)
                    place.tally += tally
                yield
        for number in range(len(self._lots), len(room.entrants)):
            self._lots.append(room.derived(f"lot:{number}"))
        sittings = room.series[-1].sittings if room.series else ()
        playing = {e for at in sittings if not at.closing.finished for e in at.lineup.seats}
        staying = {e for at in sittings for e in _who_kept_a_seat(at, places)}
        for place in places.values():
            tally, entered = place.tally, room.entrants[place.entrant]
            place.tally = replace(tally, total=rounded([tally.total, -entered.penalty]))
            is_in = entered.status != "removed"
            place.takes_part = tally.games > 0 or (is_in and place.entrant in playing)
            # Those who hardly played are not placed, or their 0 would beat every negative total.
            has_played = tally.games > 0 and 2 * tally.absent <= tally.games
            # A seat is needed too, or a leader could leave and be readmitted without risking
            # points.
            place.placed = is_in and has_played and place.entrant in staying
            # Only whole tries are placed, or it would pay to stop while ahead or about to lose.
            place.placed &= not room.is_anytime or tally.games == room.series[0].terms.boards
            yield

        is_anytime = room.is_anytime
        ranking += sorted(
            places.values(),
            key=lambda p: (
                not p.placed,
                -p.tally.games * is_anytime,
                merit(p.tally),
                self._lots[p.entrant],
            ),
        )
        first_with: dict[object, int] = {}
        for rank, place in enumerate(ranking, 1):
            # Equal tries share a rank, since no prize or seat needs a tie-break by lot.
            is_shared = is_anytime and place.placed
            place.rank = first_with.setdefault(merit(place.tally), rank) if is_shared else rank
        pot = pot_of(room, ranking)
        for place, share in zip(ranking, room.settings.prize_shares, strict=False):
            place.prize = place.placed * pot * share // 100


def _who_kept_a_seat(sitting: Sitting, places: dict[int, EntrantPlace]) -> Sequence[int]:
    """Those seated for the list's next round, or for its last game once it is closed."""
    if sitting.closing.paper:
        return [entrant for entrant in sitting.lineup.seats if places[entrant].lists[-1].games]
    is_played_out = sitting.closing.finished and sitting.games
    return sitting.games[-1].seated if is_played_out else sitting.lineup.seats


def pot_of(room: Room, places: Sequence[EntrantPlace]) -> int:
    if room.settings.pot is not None:
        return room.settings.pot
    return sum(place.entry_fee + place.lost_game_fees for place in places if place.takes_part)


def fees_for(lost: int, ladder: Sequence[int]) -> int:
    return sum(ladder[:lost]) + max(lost - len(ladder), 0) * ladder[-1] if ladder else 0


def team_standings(room: Room, places: Sequence[EntrantPlace]) -> list[TeamPlace]:
    """Best first. A series counts for the team in which it was played."""
    teams: dict[int, TeamPlace] = {}
    for place in places:
        entered, earlier = room.entrants[place.entrant], FormerTeam(None, 0, 0)
        present = FormerTeam(entered.team, len(room.series), entered.penalty)
        for held in (*entered.former_teams, present) if place.takes_part else ():
            if held.team is not None:
                line = teams.setdefault(held.team, TeamPlace(held.team))
                lists = place.lists[earlier.series : held.series]
                line.tally = sum(lists, line.tally) + Tally(total=earlier.penalty - held.penalty)
                line.placed |= place.placed and any(tally.games for tally in lists)
                line.members += [place.entrant] * (place.entrant not in line.members)
            earlier = held
    for line in teams.values():
        line.tally = replace(line.tally, total=rounded([line.tally.total]))
    return sorted(
        teams.values(),
        key=lambda line: (
            not line.placed,
            merit(line.tally),
            room.derived(f"team-lot:{line.team}"),
        ),
    )


def _classic_scores(
    series: RoomSeries, games: list[tuple[PlayedGame, ...]], known: SeriesScores | None
) -> SeriesScores:
    unchanged = known and dict(zip(map(id, known.sittings), known.tallies, strict=True))
    tallies = [
        (unchanged or {}).get(id(sitting)) or tallies_of(sitting, sitting.games)
        for sitting in series.sittings
    ]
    return SeriesScores(series.sittings, games, tallies)


def _try_scores(
    series: RoomSeries, games: list[tuple[PlayedGame, ...]], known: SeriesScores | None
) -> SeriesScores:
    """Reuses a try's score if its game count is unchanged: tries and games are only appended."""
    entrants, old = [at.lineup.players[0] for at in series.sittings], known.tries if known else ()
    scores = [
        old[n] if n < len(old) and len(old[n].margins) == len(own) else try_score(entrants[n], own)
        for n, own in enumerate(games)
    ]
    tallies = [{e: tally} for e, tally in zip(entrants, try_tallies(scores), strict=True)]
    return SeriesScores(series.sittings, games, tallies, tries=scores)


def _duplicate_scores(
    series: RoomSeries, games: list[tuple[PlayedGame, ...]], known: SeriesScores | None
) -> SeriesScores:
    lineups = [sitting.lineup for sitting in series.sittings]
    if known and known.games == games and [each.lineup for each in known.sittings] == lineups:
        return known
    distances = duplicate_values(games)
    tallies = list(map(tallies_of, series.sittings, games, distances))
    return SeriesScores(series.sittings, games, tallies, distances)
