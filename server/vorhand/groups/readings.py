"""Reads an evening's results from a table's series, a sheet or a room into one common form."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from vorhand.groups.matching import Appearance
from vorhand.sheets.ledger import Ledger
from vorhand.skat.settlement import Balances, left_open
from vorhand.tables.state import Table
from vorhand.tables.views import player_key
from vorhand.tournaments.outcomes import Placing, final_standings
from vorhand.tournaments.state import Room, entrant_key
from vorhand_protocol.table import Row, Series, Settlement, Standing


class PlayerResult(NamedTuple):
    player: int
    rank: int | None
    total: int
    won: int
    lost: int
    best_game: int


class Reading(NamedTuple):
    # By player number. Computers are not among them.
    people: Mapping[int, Appearance]
    # The players who played a game, best first.
    outcomes: Sequence[PlayerResult]
    is_over: bool
    cents: Balances = ()
    # The unpaid balances before and after this evening.
    brought: Balances = ()
    left: Balances = ()
    is_corrected: bool = False
    # A tournament's own lost-game fees take the place of the group's.
    has_own_fees: bool = False
    # The players who sit at a sheet now, clockwise.
    seated: tuple[int, ...] = ()
    has_same_deals: bool = False
    # A finished room's directors, plus "" if its directors' link is still valid.
    directors: tuple[str, ...] = ()


def of_series(
    table: Table,
    names: Mapping[str, str],
    series: Series,
    rows: Iterable[Row],
    before: Series | None,
) -> Reading:
    people = {
        player: Appearance(names.get(player_key(player), ""), member.holder)
        for player, member in enumerate(table.members)
        if member.holder
    }
    is_over = series.number < table.series or table.finished
    brought = left_open(before.settlement) if before else ()
    return _of_list(people, series.standings, rows, series.settlement, brought, is_over=is_over)


def of_sheet(ledger: Ledger, names: Mapping[str, str], brought: Balances) -> Reading:
    sheet = ledger.sheet
    people = {n: Appearance(names.get(player_key(n), "")) for n in range(sheet.head.players)}
    is_over = sheet.head.next is not None
    reading = _of_list(
        people, ledger.standings(), ledger.rows, ledger.settlement(), brought, is_over=is_over
    )
    is_corrected = bool(sheet.corrections or sheet.restorations)
    return reading._replace(is_corrected=is_corrected, seated=sheet.head.seated)


def of_room(room: Room, names: Mapping[str, str]) -> Reading:
    """A tournament counts once it has ended. Its fees and prizes are settled there."""
    entered = {n: Appearance(names.get(entrant_key(n), "")) for n in range(len(room.entrants))}
    if room.phase != "finished":
        return Reading(entered, (), is_over=False)
    best: Counter[int] = Counter()
    for game in (game for it in room.series for at in it.sittings for game in at.games):
        seat = game.scores.index(max(game.scores))
        if game.kind == "game" and not game.struck and seat not in game.absent:
            best[game.seated[seat]] = max(best[game.seated[seat]], game.scores[seat])
    # An unfinished try counts for nothing, or it would pay to stop while ahead.
    places = [it for it in final_standings(room) if it.rank or not room.is_anytime]
    return Reading(
        entered | {it.entrant: appearance_of(it, entered[it.entrant].name) for it in places},
        [
            PlayerResult(it.entrant, it.rank, it.total, it.won, it.lost, best[it.entrant])
            for it in places
        ],
        is_over=True,
        has_own_fees=room.is_anytime or any(any(each.fees.lost_game_fees) for each in room.series),
        has_same_deals=room.has_same_deals,
        directors=room.directors + ("",) * bool(room.director_digest),
    )


def appearance_of(place: Placing, name: str) -> Appearance:
    return Appearance(name, place.identity, place.by_link, place.is_owner_confirmed)


def _of_list(
    people: Mapping[int, Appearance],
    standings: Iterable[Standing],
    rows: Iterable[Row],
    settlement: Settlement | None,
    brought: Balances,
    *,
    is_over: bool,
) -> Reading:
    best: Counter[int] = Counter()
    for row in rows:
        if row.kind == "game" and row.declarer is not None:
            best[row.declarer] = max(best[row.declarer], *row.scores)
    outcomes = [
        PlayerResult(it.player, it.rank, it.total, it.won, it.lost, best[it.player])
        for it in standings
        if it.games and it.player in people
    ]
    cents = settlement.balances if settlement else ()
    return Reading(people, outcomes, is_over, cents, brought, left_open(settlement))
