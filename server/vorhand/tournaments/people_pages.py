"""The pages about people: standings, teams, entrants, the race and the public log."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from vorhand.tournaments.changeovers import may_stand_down
from vorhand.tournaments.club_details import categories_in_use, categories_of, details_of
from vorhand.tournaments.draft import require
from vorhand.tournaments.entering import is_free_to_take
from vorhand.tournaments.links import Key, key_for_directors
from vorhand.tournaments.names import may_be_the_same, search_for
from vorhand.tournaments.overview import Overview
from vorhand.tournaments.scoreboard import EntrantPlace, team_standings
from vorhand.tournaments.state import director_key, pass_key, team_key, text_key
from vorhand.tournaments.tallies import rounded
from vorhand.tournaments.troublemakers import to_be_cleared
from vorhand_protocol import room_pages as pages
from vorhand_protocol.club import ClubDetails

Item = TypeVar("Item")


def within(items: Sequence[Item], query: pages.PagedQuery | pages.BoardQuery) -> Sequence[Item]:
    return items[query.offset : query.offset + query.limit]


def standings_page(
    seen: Overview, query: pages.StandingsQuery, is_director: bool = False
) -> pages.StandingsPage:
    places = seen.standings
    if query.entrant is not None:
        places = [seen.places[query.entrant]] if query.entrant in seen.places else []
    if query.category is not None:
        ranks = seen.category_ranks.get(query.category, {})
        places = [place for place in places if place.entrant in ranks]
    if query.search:
        is_in = search_for(query.search)
        places = [place for place in places if is_in(seen.searched_text(place.entrant))]
    lines = tuple([standing_line(seen, place) for place in within(places, query)])
    final, categories = seen.room.phase == "finished", tuple(seen.category_ranks)
    has_passes = is_director and any(seen.names.get(pass_key(n)) for n in seen.places)
    return pages.StandingsPage(query, len(places), lines, seen.pot, final, categories, has_passes)


def standing_line(seen: Overview, place: EntrantPlace) -> pages.StandingLine:
    entrant, tally = place.entrant, place.tally
    categories = categories_of(seen.names, entrant)
    return pages.StandingLine(
        place.rank,
        entrant,
        seen.name(entrant),
        seen.team_of(entrant),
        tuple([rounded([total]) for total in place.by_series]),
        tally.game_points,
        tally.games,
        tally.absent,
        seen.room.entrants[entrant].penalty,
        place.placed,
        seen.seats.get(entrant, (None,))[0],
        place.lost_game_fees,
        place.prize,
        seen.club_of(entrant),
        tuple([pages.CategoryRank(c, seen.category_ranks[c][entrant]) for c in categories]),
        total=tally.total,
        won=tally.won,
        lost=tally.lost,
    )


def teams_page(seen: Overview, query: pages.TeamsQuery) -> pages.TeamsPage:
    teams = team_standings(seen.room, seen.standings)
    lines = [
        pages.TeamLine(
            rank,
            seen.names.get(team_key(place.team), ""),
            tuple(map(seen.named, place.members)),
            place.placed,
            total=place.tally.total,
            won=place.tally.won,
            lost=place.tally.lost,
        )
        for rank, place in enumerate(within(teams, query), query.offset + 1)
    ]
    return pages.TeamsPage(query, len(teams), tuple(lines))


def entrants_page(
    seen: Overview,
    query: pages.EntrantsQuery,
    is_director: bool,
    format_1_key_of: Callable[[int], Key] | None = None,
) -> pages.EntrantsPage:
    entrants = seen.room.entrants
    numbers: Sequence[int] = range(len(entrants))
    if query.since is not None:
        require(is_director, "not_director")
        numbers = to_be_cleared(seen.room, query.since, same_address=query.same_address)
    is_found = _search_in(seen, query.search, is_director)
    found = [
        number
        for number in numbers
        if query.status in (None, (entrant := entrants[number]).status)
        # Those who were cleared away have no name.
        and (not entrant.shut_out or seen.typed_name(number))
        and (not query.search or is_found(number))
        and (not query.waiting or entrant.status == "late" or number in seen.awaited)
        and (not query.resembling or _may_be_meant(seen, number, query.resembling))
    ]
    lines = [
        pages.EntrantLine(
            number,
            seen.name(number),
            seen.team_of(number),
            entrants[number].status,
            entrants[number].identity is not None,
            (at := seen.seats.get(number, (None, None)))[0],
            at[1],
            entrants[number].paid if is_director else None,
            key_for_directors(seen.room, number, format_1_key_of) if is_director else None,
            seen.typed_name(number),
            seen.awaited.get(number),
            _may_stand_down(seen, number),
            entrants[number].arrival is not None,
            details_of(seen.names, number) if is_director else ClubDetails(seen.club_of(number)),
            entrants[number].fixed_seat if is_director else None,
        )
        for number in within(found, query)
    ]
    categories = categories_in_use(seen.room, seen.names) if is_director else ()
    return pages.EntrantsPage(query, len(found), tuple(lines), categories)


def _search_in(seen: Overview, search: str, is_director: bool) -> Callable[[int], bool]:
    """Only directors search pass numbers, or anyone could find one out digit by digit."""
    is_in, passes = search_for(search), seen.names if is_director else {}
    return lambda entrant: (
        is_in(seen.searched_text(entrant))
        or search.casefold() in passes.get(pass_key(entrant), "").casefold()
    )


def _may_be_meant(seen: Overview, entrant: int, name: str) -> bool:
    is_free = is_free_to_take(seen.room.entrants[entrant])
    return is_free and may_be_the_same(seen.typed_name(entrant), name)


def _may_stand_down(seen: Overview, entrant: int) -> bool:
    if seen.awaited.get(entrant) != "round":
        return False
    sitting = seen.room.sitting(len(seen.room.series), seen.seats[entrant][0])
    return may_stand_down(seen.room, sitting, entrant)


def acts_page(seen: Overview, query: pages.ActsQuery) -> pages.ActsPage:
    acts = seen.room.acts
    lines = [
        pages.ActLine(
            number + 1,
            (act := acts[number]).at,
            act.kind,
            None if act.by is None else seen.names.get(director_key(act.by), ""),
            _named_in(seen, number, act.entrant),
            _named_in(seen, number, act.other),
            act.series,
            act.table,
            act.game,
            act.points,
            act.before,
            act.after,
            seen.names.get(
                text_key(number) if act.director is None else director_key(act.director), ""
            ),
            act.settings,
            act.count,
        )
        for number in within(range(len(acts))[::-1], query)
    ]
    return pages.ActsPage(query, len(acts), tuple(lines))


def _named_in(seen: Overview, line: int, entrant: int | None) -> pages.Named | None:
    if entrant is None:
        return None
    is_about_another = line < seen.room.entrants[entrant].first_act
    return pages.Named(entrant, "") if is_about_another else seen.named(entrant)


def race_page(seen: Overview, query: pages.RaceQuery) -> pages.RacePage:
    require(not seen.room.is_anytime, "wrong_format")
    runners = [place.entrant for place in seen.standings[: query.leaders]]
    if query.entrant in seen.places and query.entrant not in runners:
        runners.append(query.entrant)
    lines = [
        pages.RaceLine(entrant, seen.name(entrant), _race(seen, entrant)) for entrant in runners
    ]
    return pages.RacePage(query, tuple(s.terms.rounds for s in seen.room.series), tuple(lines))


def _race(seen: Overview, entrant: int) -> tuple[float, ...]:
    totals: list[float] = []
    earlier = 0.0
    for number, series in enumerate(seen.room.series, 1):
        gains = _after_each_round(seen, number, entrant)[: series.terms.rounds]
        final = seen.places[entrant].by_series[number - 1]
        if series.terms.finished_at is not None:
            gains += [final] * (series.terms.rounds - len(gains))
        totals += [rounded([earlier, gain]) for gain in gains]
        earlier += final
    return tuple(totals)


def _after_each_round(seen: Overview, series: int, entrant: int) -> list[float]:
    scores = seen.scoreboard.scores(seen.room, series)
    table = next((n for n, tallies in enumerate(scores.tallies) if entrant in tallies), None)
    if table is None or scores.sittings[table].closing.paper:
        return []
    gains, total = [], 0.0
    for index, game in enumerate(scores.games[table]):
        if entrant in game.seated and not game.struck:
            values = scores.distances[table][index] if scores.distances else game.points
            total += values[game.seated.index(entrant)]
        if game.ends_round:
            gains.append(total)
    return gains
