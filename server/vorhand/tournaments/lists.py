"""How games reach a room's lists: from its tables, from phones, from paper, and as corrections."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from vorhand.tables.fixture import Fixture
from vorhand.tables.sheets.lines import line_of
from vorhand.tournaments import paper, tallies
from vorhand.tournaments.draft import Draft, require, sitting_at
from vorhand.tournaments.patches import SetClosing, SetGame, SetLineup
from vorhand.tournaments.state import Closing, Played, Sitting
from vorhand_protocol.errors import Refused, Stale
from vorhand_protocol.room_moves import (
    AbandonTable,
    ConfirmList,
    StrikeGame,
    TypeTotals,
    WriteGame,
)
from vorhand_protocol.table import Row

# Each costs a line in the log, and nobody mistypes this often.
MAX_REVISIONS_BY_PLAYERS = 1000


class Report(NamedTuple):
    """A table's latest games, and whether they are its last."""

    fixture: Fixture
    rows: Sequence[Row]
    finished: bool


def take_report(draft: Draft, report: Report) -> None:
    """Only a game that is missing is set, so a repeat changes nothing and undoes no correction."""
    series, table = report.fixture.series, report.fixture.number
    if draft.room.sitting(series, table).closing.abandoned:
        return
    for row in report.rows:
        if row.number == len(draft.room.sitting(series, table).games) + 1:
            seated = tuple([report.fixture.orders.entrants[player] for player in row.seated])
            absent = tuple(map(row.seated.index, row.stand_ins))
            game = tallies.played(
                seated, row.seated.index(row.dealer), row.kind, row.scores, absent
            )
            draft.add(SetGame(series, table, row.number, game))
    if report.finished and not draft.room.sitting(series, table).closing.finished:
        draft.add(SetClosing(series, table, Closing(finished=True)))


def write_game(draft: Draft, move: WriteGame) -> None:
    room, sitting = draft.room, _as_seen(draft, move)
    is_open = not room.is_online and not sitting.closing.finished
    is_own = is_open and room.entrant_of(draft.by) in sitting.lineup.players
    require(is_own or draft.is_director, "not_your_list" if is_open else "not_director")
    require(draft.is_director or sitting.revision < MAX_REVISIONS_BY_PLAYERS, "log_full")
    require(not sitting.closing.paper, "wrong_phase")
    games = room.games_open(move.series, move.table)
    if move.game <= len(games):
        old = games[move.game - 1]
    else:
        planned = tallies.games_planned(sitting, room.series[move.series - 1].terms.rounds)
        require(is_open and move.game == len(games) + 1 <= planned, "no_such_game")
        old = Played(*tallies.next_game_at(sitting, games), "passed", (), ())

    line = line_of(move.entry, tuple(range(len(old.seated))), old.dealer, room.settings.rules)
    game = tallies.played(old.seated, old.dealer, line.kind, line.scores, old.absent)
    is_correction = move.game <= len(games)
    if is_correction and (game.kind, game.scores) == (old.kind, old.scores):
        return
    game = replace(game, struck=old.struck, revision=old.revision + is_correction)
    draft.add(SetGame(move.series, move.table, move.game, game))
    if is_open and sitting.closing.confirmed:
        draft.add(SetClosing(move.series, move.table, Closing()))
    # Players sign for their own changes, while a director can accept the list alone.
    if is_correction and draft.is_director:
        where = {"series": move.series, "table": move.table, "game": move.game}
        draft.log("corrected", move.reason, before=old.scores, after=game.scores, **where)


def strike_game(draft: Draft, move: StrikeGame) -> None:
    room, series = draft.room, move.series
    require(not sitting_at(room, series, move.table).closing.paper, "wrong_phase")
    require(move.game <= len(room.games_open(series, move.table)), "no_such_game")
    everywhere = range(1, len(room.series[series - 1].sittings) + 1)
    for table in everywhere if room.is_duplicate else [move.table]:
        for game in room.games_open(series, table)[move.game - 1 : move.game]:
            draft.add(SetGame(series, table, move.game, replace(game, struck=move.struck)))
    where = {"series": series, "table": move.table, "game": move.game}
    draft.log("struck" if move.struck else "restored", move.reason, **where)


def abandon_table(draft: Draft, move: AbandonTable) -> None:
    sitting = sitting_at(draft.room, move.series, move.table)
    require(draft.room.is_online, "wrong_format")
    require(not sitting.closing.finished, "wrong_phase")
    draft.add(SetClosing(move.series, move.table, Closing(finished=True, abandoned=True)))
    # Setting the lineup sends the table its orders.
    draft.add(SetLineup(move.series, move.table, sitting.lineup))
    draft.log("abandoned", move.reason, series=move.series, table=move.table)


def confirm_list(draft: Draft, move: ConfirmList) -> None:
    room, sitting = draft.room, _as_seen(draft, move)
    require(not room.is_online, "wrong_format")
    if sitting.closing.finished:
        return
    entrant = room.entrant_of(draft.by)
    if draft.is_director:
        draft.log("confirmed", series=move.series, table=move.table)
    else:
        require(entrant in sitting.lineup.players, "not_your_list")
        require(sitting.games and sitting.games[-1].ends_round, "round_unfinished")
    confirmed = tuple(
        e for e in sitting.lineup.players if e in (*sitting.closing.confirmed, entrant)
    )
    awaited = [
        seated
        for seated in sitting.lineup.seats
        if room.entrants[seated].identity
        and room.entrants[seated].status != "removed"
        and any(seated in game.seated for game in sitting.games)
    ]
    is_agreed = len(confirmed) >= 2 and set(awaited) <= set(confirmed)
    if (closing := Closing(draft.is_director or is_agreed, confirmed)) != sitting.closing:
        draft.add(SetClosing(move.series, move.table, closing))


def type_totals(draft: Draft, move: TypeTotals) -> None:
    room, sitting = draft.room, _as_seen(draft, move)
    require(not room.is_online, "wrong_format")
    rounds = room.series[move.series - 1].terms.rounds
    paper.check(sitting, move.totals, rounds, has_ramsch=bool(room.settings.rules.all_pass))
    has_figures = sitting.closing.paper or sitting.games
    old = tallies.tallies_of(sitting, sitting.games).values() if has_figures else ()
    draft.add(SetClosing(move.series, move.table, Closing(finished=True, paper=move.totals)))
    draft.log(
        "totals_typed",
        series=move.series,
        table=move.table,
        before=tuple([int(tally.total) for tally in old]),
        after=tuple(paper.totals_of(sitting, move.totals)),
    )


def _as_seen(draft: Draft, move: WriteGame | ConfirmList | TypeTotals) -> Sitting:
    sitting = sitting_at(draft.room, move.series, move.table)
    if move.revision not in (None, sitting.revision):
        raise Refused(Stale())
    return sitting
