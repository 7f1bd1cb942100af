"""Judges a move on a sheet, and works out the change to store."""

from collections.abc import Iterator

from msgspec.structs import replace

from vorhand.sheets.dealing import dealer_after, dealers_moved
from vorhand.sheets.ledger import Ledger, carried_by
from vorhand.sheets.lines import left_for, line_of, tracked, upcoming_at
from vorhand.sheets.state import Change, Line, NewHead, NewTerms, Sheet, SheetHead, Splice
from vorhand.skat.house.presets import check_rules
from vorhand.skat.real_cards import require
from vorhand.skat.settlement import PaidMarks, added
from vorhand_protocol.errors import NotOffered, Refused, SheetFull, Stale
from vorhand_protocol.moves import SettlePlayer, SettleUp
from vorhand_protocol.sheet import (
    MAX_LINES,
    MAX_PLAYERS,
    RemoveLine,
    SetSeats,
    SetSheetOptions,
    SheetMove,
    WriteLine,
)


def decide(ledger: Ledger, revision: int, move: SheetMove, *, is_owner: bool = False) -> Change:
    sheet = ledger.sheet
    check_is_current(sheet, revision, is_owner=is_owner)
    if isinstance(move, WriteLine):
        return _splice(sheet, *_placed(sheet, move))
    if isinstance(move, RemoveLine):
        last = move.through or move.number
        require(move.number <= last <= len(sheet.lines), "line")
        return _splice(sheet, move.number - 1, last, None)
    if isinstance(move, SetSheetOptions):
        check_rules(move.options.rules)
        return NewTerms(move.options, move.reprice)
    if isinstance(move, SetSeats):
        return NewHead(_reseated(sheet, move))
    return NewHead(_marked(ledger, move))


def line_written(sheet: Sheet, revision: int, move: WriteLine, *, is_owner: bool = False) -> Line:
    """The line that `decide` would store."""
    check_is_current(sheet, revision, is_owner=is_owner)
    return _placed(sheet, move)[-1]


def check_is_current(sheet: Sheet, revision: int, *, is_owner: bool = False) -> None:
    """The owner may edit a closed sheet after restoring it, to re-enter what the restore undid."""
    if sheet.head.next is not None and not (is_owner and sheet.restorations):
        raise Refused(NotOffered())
    if revision != sheet.revision:
        raise Refused(Stale())


def _placed(sheet: Sheet, move: WriteLine) -> tuple[int, int, Line]:
    """The start and stop index of the lines to replace, and the new line."""
    lines = sheet.lines
    index = len(lines) if move.number is None else move.number - 1
    require(move.number is None or index < len(lines), "line")
    there = lines[index] if index < len(lines) else None
    corrected = None if move.insert else there
    if corrected is None and len(lines) >= MAX_LINES:
        raise Refused(SheetFull("lines", MAX_LINES))
    seated = there.seated if there else sheet.head.seated
    terms = there.terms if there and not move.current_terms else sheet.current_terms
    rules, before = sheet.options_of(terms).rules, lines[index - 1] if index else None
    dealer, bocks = move.dealer, move.bocks
    if dealer is None:
        dealer = corrected.dealer if corrected else dealer_after(before, seated)
    if bocks is None and corrected and corrected.bocks_are_fixed:
        bocks = corrected.bocks
    by_hand = bocks if isinstance(bocks, int) else None
    line = line_of(move.entry, seated, dealer, rules, by_hand or 0)
    # Only a scored game or Ramsch fixes its Bocks. Others get those due if corrected into one.
    is_fixed = by_hand is not None and bool(line.result or line.ramsch)
    line = replace(line, bocks_are_fixed=is_fixed, terms=terms, is_corrected=there is not None)
    due = left_for(sheet, line, before) if there else upcoming_at(sheet, index)
    return index, index + (corrected is not None), tracked(line, due, rules)


def _splice(sheet: Sheet, start: int, stop: int, line: Line | None) -> Splice:
    """Replaces lines `start` to `stop` by `line`, and later ones whose Bocks or dealer change."""
    lines, written = sheet.lines, [line] if line else []
    last = line or (lines[start - 1] if start else None)
    moved = list(dealers_moved(lines[stop - 1] if stop else None, last, lines[stop:]))
    dealers = [each.dealer for each in written] + moved if moved else []
    for later in lines[stop:]:
        if (due := left_for(sheet, later, last)) == upcoming_at(sheet, stop):
            break
        written.append(last := tracked(later, due, sheet.options_of(later.terms).rules))
        stop += 1
    return Splice(start, stop, tuple(written), tuple(dealers))


def _marked(ledger: Ledger, move: SheetMove) -> SheetHead:
    head = ledger.sheet.head
    require(not isinstance(move, SettlePlayer) or move.player < head.players, "player")
    if isinstance(move, SettleUp | SettlePlayer):
        marks = PaidMarks(head.paid, head.paid_before).after(move, ledger.settlement())
        return replace(head, **marks._asdict())
    # ClearCarried does nothing after a mark as paid, or part of the debt would be cleared twice.
    cleared = added(head.cleared, carried_by(head))
    return head if head.paid else replace(head, cleared=cleared, paid_before=())


def _reseated(sheet: Sheet, move: SetSeats) -> SheetHead:
    head, seated, unused = sheet.head, [], _unused_players(sheet, move)
    for seat in move.seats:
        if seat.player is not None:
            require(seat.player < sheet.head.players and seat.player not in seated, "player")
            seated.append(seat.player)
            continue
        # On a closed sheet, the next evening may have given the same number to someone else.
        require(seat.name and head.next is None, "player")
        if head.players < MAX_PLAYERS:
            seated.append(head.players)
            head = replace(head, players=head.players + 1)
        elif (player := next(unused, None)) is not None:
            seated.append(player)
            # Taking a mark back must not give the newcomer another person's money.
            if any(each.player == player for paid in head.paid_before for each in paid):
                head = replace(head, paid_before=(head.paid,))
        else:
            raise Refused(SheetFull("players", MAX_PLAYERS))
    return replace(head, seated=tuple(seated))


def _unused_players(sheet: Sheet, move: SetSeats) -> Iterator[int]:
    """Player numbers without a seat, line or money, latest first. Only a full sheet reuses them."""
    head = sheet.head
    used = {each.player for part in (move.seats, carried_by(head), head.paid) for each in part}
    used.update(*{line.seated for line in sheet.lines})
    # A correction of an earlier evening may yet give money to any of its players.
    first = 0 if head.previous is None else head.earlier_players or head.players
    yield from (player for player in reversed(range(first, head.players)) if player not in used)
