"""Reads the list in one table of cells."""

from dataclasses import dataclass

from msgspec.structs import replace

from vorhand.records.cells import Grid, is_dash
from vorhand.records.score_lists.by_declarer import entries_by_declarer, is_by_declarer
from vorhand.records.score_lists.choosing import best_reading
from vorhand.records.score_lists.columns import Columns, columns_of
from vorhand.records.score_lists.doubts import OpenQuestion
from vorhand.records.score_lists.entries import Entry, entries_of, rows_below, totals_above
from vorhand.records.score_lists.headings import FEWEST_PLAYERS, headings_of
from vorhand.records.score_lists.own_footer import Footer, own_headings, take_footer
from vorhand.records.score_lists.reader import ListSource, Reader
from vorhand.records.score_lists.sheet_building import own_sheet, plain_sheet
from vorhand.records.workbook import Workbook
from vorhand.sheets.ledger import Ledger
from vorhand.sheets.state import Sheet
from vorhand_protocol.errors import BadList, Refused
from vorhand_protocol.files import ListAnswers, Reading
from vorhand_protocol.house_rules import Scoring
from vorhand_protocol.sheet import SheetOptions

# About one game in five is lost, so five lists in six have a loss after 8 games.
_GAMES_WITH_A_LOSS = 8


@dataclass(frozen=True)
class ImportedList:
    names: list[str]
    sheet: Sheet
    # The file's rows in which, by rotation, the scorer would have sat out.
    guessed_dealers: tuple[int, ...]
    reading: Reading


def read_table(
    grid: Grid,
    scoring: Scoring | None,
    usual: SheetOptions,
    answers: ListAnswers,
    book: Workbook | None,
) -> ImportedList:
    own = own_headings(grid)
    headings, players = own or (headings_of(grid), None)
    columns = columns_of(grid, headings, players if answers.players is None else answers.players)
    rows, footer = rows_below(grid, headings.rows), None
    if own:
        footer = take_footer(rows, columns, usual)
        answers = replace(answers, reading=answers.reading or "game-points")
    if is_by_declarer(rows, columns):
        entries = entries_by_declarer(rows, columns, answers)
    elif len(columns.names) < FEWEST_PLAYERS:
        raise Refused(BadList("no_names"))
    else:
        entries = entries_of(totals_above(grid, columns) | rows, columns)
    entries = _oldest_first(_without_underline(entries))
    if footer:
        scorings = {row: terms.scoring for row, terms in footer.terms.items()}
        given = ListSource(
            columns, entries, None, footer.options.scoring, scorings, answers.last_row
        )
    else:
        given = ListSource(columns, entries, scoring, usual.scoring, {}, answers.last_row)
    reader = best_reading(given, answers)
    is_vouched_for = footer or answers.ignore_totals
    if not is_vouched_for and _may_hide_losses(
        _wins_without_a_loss(reader, entries), book, columns
    ):
        raise OpenQuestion("no_losses", [{"ignore_totals": True}])
    if footer:
        sheet = own_sheet(reader.deals, entries, columns, footer)
        if not answers.ignore_totals:
            _check_balances(sheet, columns, footer)
        sheet = _scored_by(sheet, scoring) if scoring else sheet
    else:
        sheet = plain_sheet(
            reader.deals, len(columns.names), replace(usual, scoring=reader.scoring)
        )
    guessed = tuple([row + 1 for row in reader.guessed_dealers])
    return ImportedList(columns.names, sheet, guessed, reader.reading)


def _may_hide_losses(wins: int, book: Workbook | None, columns: Columns) -> bool:
    """Losses may be shown only in red. Colours are not read, and saving as text drops them."""
    if book is not None and book.may_have_colours:
        return wins > 0
    # In a text file with a column for each player, only a sign can mark a loss, so none is hidden.
    return wins >= _GAMES_WITH_A_LOSS and not (book is None and columns.players)


def _wins_without_a_loss(reader: Reader, entries: list[Entry]) -> int:
    """The number of games, if all read as wins. 0 if the list states outcomes or totals."""
    scores = [sum(deal.scores) for deal in reader.deals if deal.kind == "game"]
    games = {deal.row for deal in reader.deals}
    is_stated = reader.reading != "game-points" or any(
        entry.is_won or entry.sums or (entry.row not in games and any(entry.cells))
        for entry in entries
    )
    return 0 if is_stated or min(scores, default=0) < 0 else len(scores)


def _without_underline(entries: list[Entry]) -> list[Entry]:
    """Drops a line of dashes under the headings, which would read as a passed-in deal."""
    is_underline = entries[1:] and entries[1].number == 1 and is_dash("".join(entries[0].texts))
    return entries[1:] if is_underline else entries


def _oldest_first(entries: list[Entry]) -> list[Entry]:
    """Programs often put the latest game on top."""
    numbers = [entry.number for entry in entries if entry.number is not None]
    if len(numbers) < 3 or numbers != list(range(numbers[0], numbers[0] - len(numbers), -1)):
        return entries
    numbered = [entry for entry in entries if entry.number is not None]
    return [entry if entry.number is None else numbered.pop() for entry in entries]


def _check_balances(sheet: Sheet, columns: Columns, footer: Footer) -> None:
    if footer.balances is None:
        return
    (row, stated), settlement = footer.balances, Ledger(sheet).settlement()
    cents = {each.player: each.cents for each in settlement.balances} if settlement else {}
    for player, column in enumerate(columns.players):
        if (amount := cents.get(player, 0)) != stated[player]:
            raise OpenQuestion("stated_total", [{"ignore_totals": True}], row, column, str(amount))


def _scored_by(sheet: Sheet, scoring: Scoring) -> Sheet:
    *earlier, options = (
        replace(terms, scoring=scoring) for terms in (*sheet.earlier_terms, sheet.head.options)
    )
    return replace(sheet, head=replace(sheet.head, options=options), earlier_terms=tuple(earlier))
