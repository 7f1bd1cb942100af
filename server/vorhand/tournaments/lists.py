"""How games reach a room's lists: from its tables, from phones, from paper, and as corrections."""

import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from vorhand.sheets.lines import line_of
from vorhand.tables.fixture import Fixture
from vorhand.tournaments import paper, tallies
from vorhand.tournaments.draft import RoomDraft, require, sitting_at
from vorhand.tournaments.patches import SetClosing, SetGame, SetLineup
from vorhand.tournaments.state import COMPUTERS, Closing, PlayedGame, Sitting
from vorhand_protocol.errors import Refused, Stale
from vorhand_protocol.room_moves import (
    AbandonTable,
    ConfirmList,
    StrikeGame,
    TypeTotals,
    WriteGame,
)
from vorhand_protocol.table import Row

# The most games that one entrant may rewrite in a tournament. Nobody mistypes this often.
MAX_REWRITES = 200


class TableReport(NamedTuple):
    """A table's latest games, and whether they are its last."""

    fixture: Fixture
    rows: Sequence[Row]
    finished: bool


def take_report(draft: RoomDraft, report: TableReport) -> None:
    """Adds only missing games, so a repeated report changes nothing and undoes no correction."""
    series, table = report.fixture.series, report.fixture.number
    if draft.room.sitting(series, table).closing.abandoned:
        return
    entrants = (*report.fixture.orders.entrants, *(COMPUTERS if report.fixture.is_try else ()))
    for row in report.rows:
        if row.number == len(draft.room.sitting(series, table).games) + 1:
            seated = tuple([entrants[player] for player in row.seated])
            absent = tuple(map(row.seated.index, row.stand_ins))
            game = tallies.played(
                seated, row.seated.index(row.dealer), row.kind, row.scores, absent
            )
            game = replace(game, bocks=row.bocks, dealt_again=row.dealt_again)
            draft.add(SetGame(series, table, row.number, game))
    if report.finished and not draft.room.sitting(series, table).closing.finished:
        draft.add(SetClosing(series, table, Closing(finished=True)))


def receipt_for(by: str, request_id: str, move: WriteGame) -> int:
    """A checksum that identifies a repeated request even after the room has forgotten its id."""
    return zlib.crc32(f"{by} {request_id} {move.revision}".encode()) or 1


def write_game(
    draft: RoomDraft, move: WriteGame, dealt_bocks: Sequence[int] = (), request_id: str = ""
) -> None:
    """A correction starts or ends no Bock round: the later games stay as they were played."""
    receipt = receipt_for(draft.by, request_id, move)
    there = sitting_at(draft.room, move.series, move.table).games[move.game - 1 : move.game]
    if request_id and there and there[0].receipt == receipt:
        return
    room, sitting = draft.room, _sitting_unless_stale(draft, move)
    is_open = not room.is_online and not sitting.closing.finished
    writer = _own_column(draft, sitting) if is_open else None
    require(writer is not None or draft.is_director, "not_your_list" if is_open else "not_director")
    require(not sitting.closing.paper, "wrong_phase")
    games = room.games_open(move.series, move.table)
    if move.game <= len(games):
        old = games[move.game - 1]
    else:
        planned = tallies.games_planned(sitting, room.series[move.series - 1].terms.rounds)
        require(is_open and move.game == len(games) + 1 <= planned, "no_such_game")
        old = PlayedGame(*tallies.next_game_at(sitting, games), "passed", (), ())

    seats = tuple(range(len(old.seated)))
    bocks = bocks_of(old, move.game, dealt_bocks)
    line = line_of(move.entry, seats, old.dealer, room.settings.rules, bocks)
    game = tallies.played(old.seated, old.dealer, line.kind, line.scores, old.absent)
    is_correction = move.game <= len(games)
    if is_correction and (game.kind, game.scores) == (old.kind, old.scores):
        return
    game = replace(game, struck=old.struck, bocks=bocks, dealt_again=old.dealt_again)
    game = replace(game, revision=old.revision + is_correction)
    game = replace(game, receipt=old.receipt if is_correction else receipt)
    draft.set_on_list(SetGame(move.series, move.table, move.game, game))
    if is_open and sitting.closing.confirmed:
        draft.add(SetClosing(move.series, move.table, Closing()))
    # Only a director's correction is logged. A player's needs the table's confirmation anyway.
    if is_correction and draft.is_director:
        where: dict[str, Any] = {"series": move.series, "table": move.table, "game": move.game}
        draft.log("corrected", move.reason, before=old.scores, after=game.scores, **where)
    elif is_correction and writer is not None:
        require((rewrites := draft.entrant(writer).rewrites) < MAX_REWRITES, "too_many_changes")
        draft.set_entrant(writer, rewrites=rewrites + 1)


def bocks_of(game: PlayedGame, number: int, dealt_bocks: Sequence[int]) -> int:
    """`dealt_bocks` are by game. They come from the table, since a room of format 1 kept none."""
    return sum(dealt_bocks[number - 1 : number]) if game.bocks is None else game.bocks


def strike_game(draft: RoomDraft, move: StrikeGame) -> None:
    room, series = draft.room, move.series
    require(not sitting_at(room, series, move.table).closing.paper, "wrong_phase")
    require(move.game <= len(room.games_open(series, move.table)), "no_such_game")
    everywhere = range(1, len(room.series[series - 1].sittings) + 1)
    for table in everywhere if room.is_duplicate else [move.table]:
        for game in room.games_open(series, table)[move.game - 1 : move.game]:
            draft.set_on_list(SetGame(series, table, move.game, replace(game, struck=move.struck)))
    where: dict[str, Any] = {"series": series, "table": move.table, "game": move.game}
    draft.log("struck" if move.struck else "restored", move.reason, **where)


def abandon_table(draft: RoomDraft, move: AbandonTable) -> None:
    sitting = sitting_at(draft.room, move.series, move.table)
    require(draft.room.is_online, "wrong_format")
    require(not sitting.closing.finished, "wrong_phase")
    close_as_it_stands(draft, move.series, move.table)
    draft.log("abandoned", move.reason, series=move.series, table=move.table, is_needed=True)


def close_as_it_stands(draft: RoomDraft, series: int, table: int) -> None:
    draft.add(SetClosing(series, table, Closing(finished=True, abandoned=draft.room.is_online)))
    # Setting the lineup sends the table its orders.
    draft.add(SetLineup(series, table, draft.room.sitting(series, table).lineup))


def confirm_list(draft: RoomDraft, move: ConfirmList) -> None:
    room, sitting = draft.room, _sitting_unless_stale(draft, move)
    require(not room.is_online, "wrong_format")
    if sitting.closing.finished:
        return
    entrant = _own_column(draft, sitting)
    if draft.is_director:
        draft.log("confirmed", series=move.series, table=move.table, is_needed=True)
    else:
        require(entrant is not None, "not_your_list")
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


def type_totals(draft: RoomDraft, move: TypeTotals) -> None:
    room, sitting = draft.room, _sitting_unless_stale(draft, move)
    require(not room.is_online, "wrong_format")
    rounds = room.series[move.series - 1].terms.rounds
    paper.check(sitting, move.totals, rounds, has_ramsch=bool(room.settings.rules.all_pass))
    has_figures = sitting.closing.paper or sitting.games
    old = tallies.tallies_of(sitting, sitting.games).values() if has_figures else ()
    draft.set_on_list(SetClosing(move.series, move.table, Closing(True, paper=move.totals)))
    draft.log(
        "totals_typed",
        is_needed=not sitting.closing.finished,
        series=move.series,
        table=move.table,
        before=tuple([int(tally.total) for tally in old]),
        after=tuple(paper.totals_of(sitting, move.totals)),
    )


def _own_column(draft: RoomDraft, sitting: Sitting) -> int | None:
    own = draft.room.entrant_of(draft.by)
    return own if own in sitting.lineup.players and not draft.entrant(own).shut_out else None


def _sitting_unless_stale(draft: RoomDraft, move: WriteGame | ConfirmList | TypeTotals) -> Sitting:
    sitting = sitting_at(draft.room, move.series, move.table)
    if move.revision not in (None, sitting.revision):
        raise Refused(Stale())
    return sitting
