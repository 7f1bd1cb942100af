"""Judges a move on a sheet, and works out the change to store."""

from msgspec.structs import replace

from vorhand.skat.house import bock
from vorhand.skat.house.presets import check_rules
from vorhand.skat.told import require
from vorhand.tables.sheets.lines import dealer_after, line_of, tracked
from vorhand.tables.sheets.state import Change, Head, Line, NewHead, Sheet, Splice
from vorhand_protocol.errors import NotOffered, Refused, SheetFull, Stale
from vorhand_protocol.sheet import (
    MAX_EDITS,
    MAX_LINES,
    MAX_PLAYERS,
    RemoveLine,
    SetSeats,
    SetSheetOptions,
    SheetMove,
    WriteLine,
)


def decide(sheet: Sheet, revision: int, move: SheetMove) -> Change:
    check_is_current(sheet, revision)
    if sheet.revision >= MAX_EDITS:
        raise Refused(SheetFull("edits", MAX_EDITS))
    if isinstance(move, WriteLine):
        return _write(sheet, move)
    if isinstance(move, RemoveLine):
        require(move.number <= len(sheet.lines), "line")
        return _splice(sheet, move.number - 1, move.number, None)
    if isinstance(move, SetSheetOptions):
        check_rules(move.options.rules)
        return NewHead(replace(sheet.head, options=move.options))
    if isinstance(move, SetSeats):
        return NewHead(_reseated(sheet.head, move))
    return NewHead(replace(sheet.head, carried=()))


def check_is_current(sheet: Sheet, revision: int) -> None:
    if sheet.head.next is not None:
        raise Refused(NotOffered())
    if revision != sheet.revision:
        raise Refused(Stale())


def upcoming_at(sheet: Sheet, index: int) -> bock.Upcoming:
    upcoming = sheet.lines[index - 1].upcoming if index else ()
    # Rounds that were played stay played, whatever the rules are now.
    return upcoming if index < len(sheet.lines) else bock.under(upcoming, sheet.head.options.rules)


def _write(sheet: Sheet, move: WriteLine) -> Splice:
    lines = sheet.lines
    index = len(lines) if move.number is None else move.number - 1
    require(move.number is None or index < len(lines), "line")
    corrected = lines[index] if index < len(lines) and not move.insert else None
    if corrected is None and len(lines) >= MAX_LINES:
        raise Refused(SheetFull("lines", MAX_LINES))
    seated = lines[index].seated if index < len(lines) else sheet.head.seated
    dealer, bocks = move.dealer, move.bocks
    if dealer is None:
        before = lines[index - 1] if index else None
        dealer = corrected.dealer if corrected else dealer_after(before, seated)
    if bocks is None and corrected and corrected.bocks_are_fixed:
        bocks = corrected.bocks
    line = line_of(move.entry, seated, dealer, sheet.head.options.rules, bocks or 0)
    line = replace(line, bocks_are_fixed=bocks is not None)
    return _splice(sheet, index, index + (corrected is not None), line)


def _splice(sheet: Sheet, start: int, stop: int, line: Line | None) -> Splice:
    """Also takes in the later lines whose Bocks change. Who dealt and played them stays."""
    rules, upcoming = sheet.head.options.rules, upcoming_at(sheet, start)
    written = [] if line is None else [tracked(line, upcoming, rules)]
    while stop < len(sheet.lines):
        upcoming = written[-1].upcoming if written else upcoming
        if upcoming == upcoming_at(sheet, stop):
            break
        written.append(tracked(sheet.lines[stop], upcoming, rules))
        stop += 1
    return Splice(start, stop, tuple(written))


def _reseated(head: Head, move: SetSeats) -> Head:
    seated, players = [], head.players
    for seat in move.seats:
        if seat.player is None:
            require(seat.name, "player")
            seated.append(players)
            players += 1
        else:
            require(seat.player < head.players and seat.player not in seated, "player")
            seated.append(seat.player)
    if players > MAX_PLAYERS:
        raise Refused(SheetFull("players", MAX_PLAYERS))
    return replace(head, players=players, seated=tuple(seated))
