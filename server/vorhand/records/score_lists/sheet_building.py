"""Makes a sheet of the deals that were read."""

from msgspec.structs import replace

from vorhand.records.cells import cell_at
from vorhand.records.score_lists.columns import MOST_SEATS, Columns
from vorhand.records.score_lists.entries import Entry
from vorhand.records.score_lists.figures import ReadDeal
from vorhand.records.score_lists.game_text import game_described_as
from vorhand.records.score_lists.own_footer import Footer
from vorhand.sheets.dealing import dealer_after
from vorhand.sheets.lines import line_of, tracked
from vorhand.sheets.state import Line, Sheet, SheetHead
from vorhand.skat.house import bock
from vorhand_protocol.house_rules import ISKO, HouseRules
from vorhand_protocol.sheet import GameEntry, PassedEntry, ScoreEntry, SheetOptions


def plain_sheet(deals: list[ReadDeal], players: int, options: SheetOptions) -> Sheet:
    """A sheet that has only each game's final points, not how they came about."""
    seated = deals[-1].seated if deals else tuple(range(min(players, MOST_SEATS)))
    return Sheet(SheetHead(options, players, seated), tuple(map(_score_line, deals)))


def own_sheet(
    deals: list[ReadDeal], entries: list[Entry], columns: Columns, footer: Footer
) -> Sheet:
    """The sheet that a list of Vorhand's own was written from."""
    by_row, options = {entry.row: entry for entry in entries}, footer.options
    in_force = [footer.terms.get(deal.row, options) for deal in deals]
    earlier = [each for each in dict.fromkeys(in_force) if each != options]
    numbers = {each: number for number, each in enumerate((*earlier, options))}
    due_after, due = footer.upcoming or (None, ())
    rows = [deal.row for deal in deals if by_row[deal.row].number == due_after]
    last_written = (rows or [deal.row for deal in deals] or [-1])[-1]
    lines: list[Line] = []
    for deal, terms in zip(deals, in_force, strict=True):
        upcoming = bock.under(lines[-1].upcoming, terms.rules) if lines else ()
        text = cell_at(by_row[deal.row].texts, columns.first("game"))
        line = _game_line(deal, text, terms.rules) or _score_line(deal)
        is_fixed = line.result is not None and line.bocks != bock.next_game(upcoming).bocks
        line = replace(line, bocks_are_fixed=is_fixed, terms=numbers[terms])
        line = tracked(line, upcoming, terms.rules)
        is_stated = footer.upcoming and deal.row == last_written
        lines.append(replace(line, upcoming=due) if is_stated else line)
    seated = footer.seated or plain_sheet(deals[-1:], len(columns.names), options).head.seated
    if lines and footer.dealer is not None and dealer_after(lines[-1], seated) != footer.dealer:
        # The footer names another dealer than rotation gives. Either the seats have changed, or the
        # last game was a Grand Hand in a Ramsch round, after which the same player deals again.
        other = replace(lines[-1], is_dealt_again=not lines[-1].is_dealt_again)
        if seated != lines[-1].seated:
            lines[-1] = replace(lines[-1], next_dealer=footer.dealer)
        elif rows[-1:] == [deals[-1].row] and footer.dealer == dealer_after(other, seated):
            lines[-1] = other
    head = SheetHead(options, len(columns.names), seated, footer.carried, paid=footer.paid)
    return Sheet(head, tuple(lines), earlier_terms=tuple(earlier))


def _score_line(deal: ReadDeal) -> Line:
    entry = (
        PassedEntry() if deal.kind == "passed" else ScoreEntry(deal.scores, deal.kind == "ramsch")
    )
    return line_of(entry, deal.seated, deal.dealer, ISKO)


def _game_line(deal: ReadDeal, text: str, rules: HouseRules) -> Line | None:
    found = deal.kind == "game" and game_described_as(text, score := sum(deal.scores), rules)
    if not found:
        return None
    declarer = deal.playing[deal.scores.index(score)]
    return line_of(GameEntry(declarer, found[0]), deal.seated, deal.dealer, rules, found[1])
