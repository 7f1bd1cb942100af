"""One line: scoring what was typed, and what follows from it for the Bocks."""

from msgspec.structs import replace

from vorhand.sheets.dealing import playing_with
from vorhand.sheets.state import Line, Sheet
from vorhand.skat import real_cards
from vorhand.skat.house import bock
from vorhand_protocol.game import Doubling
from vorhand_protocol.house_rules import HouseRules
from vorhand_protocol.sheet import GameEntry, RamschEntry, ScoreEntry, SheetEntry

# Each line stores the Bock games to come. Without a limit, a sheet's size could grow quadratically.
MAX_GAMES_QUEUED = 100


def line_of(
    entry: SheetEntry, seated: tuple[int, ...], dealer: int, rules: HouseRules, bocks: int = 0
) -> Line:
    real_cards.require(dealer in seated, "player")
    line = Line(entry, seated, dealer, playing_with(dealer, seated), "passed", (0, 0, 0))
    if isinstance(entry, GameEntry):
        real_cards.require(entry.declarer in line.playing, "sits_out")
        result = real_cards.result_of(entry.game, rules, bocks)
        scores = tuple([result.score * (player == entry.declarer) for player in line.playing])
        return replace(line, kind="game", scores=scores, result=result, bocks=bocks)
    if isinstance(entry, RamschEntry):
        ramsch = real_cards.ramsch_result_of(entry, rules, bocks)
        return replace(line, kind="ramsch", scores=ramsch.scores, ramsch=ramsch, bocks=bocks)
    if isinstance(entry, ScoreEntry) and (entry.ramsch or any(entry.scores)):
        real_cards.require(entry.ramsch or entry.scores.count(0) == 2, "scores")
        return replace(line, kind="ramsch" if entry.ramsch else "game", scores=entry.scores)
    return line


def upcoming_at(sheet: Sheet, index: int) -> bock.Upcoming:
    """The Bock and Ramsch games due from this line on; past the last line, from the next."""
    before = sheet.lines[index - 1] if index else None
    if index < len(sheet.lines):
        return left_for(sheet, sheet.lines[index], before)
    return bock.under(before.upcoming, sheet.head.options.rules) if before else ()


def left_for(sheet: Sheet, line: Line, before: Line | None) -> bock.Upcoming:
    """The Bock and Ramsch games that `before` leaves due, under the rules of `line`."""
    if before is None or before.terms == line.terms:
        return before.upcoming if before else ()
    return bock.under(before.upcoming, sheet.options_of(line.terms).rules)


def tracked(line: Line, upcoming: bock.Upcoming, rules: HouseRules) -> Line:
    """The line with the Bocks that `upcoming` gives it, and with the games due after it."""
    if not line.bocks_are_fixed:
        line = _with_bocks(line, bock.next_game(upcoming).bocks)
    has_room = sum(stretch.games for stretch in upcoming) < MAX_GAMES_QUEUED
    trigger = line.result if has_room else None
    return replace(
        line,
        is_dealt_again=bock.is_dealt_again(upcoming, line.kind),
        upcoming=bock.after_game(upcoming, rules, len(line.seated), line.kind, trigger),
    )


def _with_bocks(line: Line, bocks: int) -> Line:
    """Scales the stored result. Scoring it anew could apply rules that have changed since."""
    if bocks == line.bocks or not (line.result or line.ramsch):
        return line
    scores = tuple([score // 2**line.bocks * 2**bocks for score in line.scores])
    result, ramsch = line.result, line.ramsch
    if result:
        result = replace(result, score=sum(scores), doublings=_redoubled(result.doublings, bocks))
    if ramsch:
        ramsch = replace(ramsch, scores=scores, doublings=_redoubled(ramsch.doublings, bocks))
    return replace(line, scores=scores, bocks=bocks, result=result, ramsch=ramsch)


def _redoubled(doublings: tuple[Doubling, ...], bocks: int) -> tuple[Doubling, ...]:
    others: list[Doubling] = [doubling for doubling in doublings if doubling != "bock"]
    added: list[Doubling] = ["bock"] * bocks
    start = others.count("lost")
    return (*others[:start], *added, *others[start:])
