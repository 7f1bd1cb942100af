"""One line: scoring what was typed, and what follows from it for the dealer and the Bocks."""

from msgspec.structs import replace

from vorhand.skat import told
from vorhand.skat.deal import seats_playing
from vorhand.skat.house import bock
from vorhand.tables.sheets.state import Line
from vorhand_protocol.game import Doubling
from vorhand_protocol.house_rules import HouseRules
from vorhand_protocol.sheet import GameEntry, RamschEntry, ScoreEntry, SheetEntry

# Each line keeps the queue, which would otherwise grow with the square of a long sheet.
MAX_GAMES_QUEUED = 100


def playing_with(dealer: int, seated: tuple[int, ...]) -> tuple[int, ...]:
    return tuple([seated[seat] for seat in seats_playing(seated.index(dealer), len(seated))])


def dealer_after(line: Line | None, seated: tuple[int, ...]) -> int:
    """The next in the line's order of seats who is still at the table."""
    if line is None:
        return seated[0]
    start = line.seated.index(line.dealer) + (not line.is_dealt_again)
    if line.dealer in seated and not line.is_dealt_again:
        return seated[(seated.index(line.dealer) + 1) % len(seated)]
    in_turn = line.seated[start:] + line.seated[:start]
    return next((player for player in in_turn if player in seated), seated[0])


def line_of(
    entry: SheetEntry, seated: tuple[int, ...], dealer: int, rules: HouseRules, bocks: int = 0
) -> Line:
    told.require(dealer in seated, "player")
    line = Line(entry, seated, dealer, playing_with(dealer, seated), "passed", (0, 0, 0))
    if isinstance(entry, GameEntry):
        told.require(entry.declarer in line.playing, "sits_out")
        result = told.result_of(entry.game, rules, bocks)
        scores = tuple([result.score * (player == entry.declarer) for player in line.playing])
        return replace(line, kind="game", scores=scores, result=result, bocks=bocks)
    if isinstance(entry, RamschEntry):
        ramsch = told.ramsch_result_of(entry, rules, bocks)
        return replace(line, kind="ramsch", scores=ramsch.scores, ramsch=ramsch, bocks=bocks)
    if isinstance(entry, ScoreEntry) and (entry.ramsch or any(entry.scores)):
        told.require(entry.ramsch or entry.scores.count(0) == 2, "scores")
        return replace(line, kind="ramsch" if entry.ramsch else "game", scores=entry.scores)
    return line


def tracked(line: Line, upcoming: bock.Upcoming, rules: HouseRules) -> Line:
    """The line as played when these games were to come."""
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
    """Scales the stored result instead of scoring anew, when the rules may be others."""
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
