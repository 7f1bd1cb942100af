"""A sheet as a list: the rows and standings of an online table, by the same scoring."""

from collections.abc import Iterator

from msgspec.structs import replace

from vorhand.sheets.dealing import dealer_after
from vorhand.sheets.lines import upcoming_at
from vorhand.sheets.state import Sheet, SheetHead
from vorhand.skat.house import bock
from vorhand.skat.scoring import Standings, bierlachs_losers, ranked, with_deal
from vorhand.skat.settlement import Balances, MoneyAccounts, left_open, less, settle, with_row
from vorhand.tables.lists import seen_by
from vorhand.tables.names import distinct_names
from vorhand.tables.views import Names, player_key
from vorhand_protocol.house_rules import Scoring
from vorhand_protocol.sheet import SheetRow, SheetView
from vorhand_protocol.table import Row, Settlement, Standing
from vorhand_protocol.view import Player


class Ledger:
    """Keeps the rows between edits, so that only those from the changed line on are redone."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = replace(sheet, lines=())
        self.rows: list[Row] = []
        # The players' money after each row.
        self._accounts: list[MoneyAccounts] = []
        self.update(sheet)

    def update(self, sheet: Sheet) -> None:
        for _ in self.updating(sheet):
            pass

    def updating(self, sheet: Sheet) -> Iterator[None]:
        """Yields after each row. The ledger shows its old state until the last row is done."""
        kept = lines_in_common(self.sheet, sheet)
        rows, accounts = self.rows[:kept], self._accounts[:kept]
        while len(rows) < len(sheet.lines):
            rows.append(row := _row(sheet, rows))
            accounts.append(with_row(accounts[-1] if accounts else (), row))
            yield
        self.sheet, self.rows, self._accounts = sheet, rows, accounts

    def standings(self, scoring: Scoring | None = None) -> Standings:
        """Counts each game by its own way of scoring, or all games by `scoring` if it is given."""
        standings = self.rows[-1].standings if self.rows else ()
        return ranked(standings or map(Standing, self.sheet.head.seated), scoring)

    def settlement(self) -> Settlement | None:
        head, accounts = self.sheet.head, self._accounts[-1] if self.rows else ()
        has_stake, carried = head.options.stake is not None, carried_by(head)
        return settle(
            self.standings(), accounts, has_stake=has_stake, carried=carried, paid=head.paid
        )

    def page(self, first: int, count: int, scoring: Scoring | None = None) -> tuple[SheetRow, ...]:
        indexes = range(len(self.rows))[first - 1 : first - 1 + count]
        return tuple([self._shown(index, scoring) for index in indexes])

    def view(self, names: Names, scoring: Scoring | None = None) -> SheetView:
        sheet, head, standings = self.sheet, self.sheet.head, self.standings(scoring)
        losers = self._bierlachs_losers(scoring)
        shown = distinct_names([names.get(player_key(n), "") for n in range(head.players)])
        return SheetView(
            sheet.revision,
            head.options,
            tuple([Player(name, False) for name in shown]),
            head.seated,
            len(sheet.lines),
            dealer_after(sheet.lines[-1] if sheet.lines else None, head.seated),
            upcoming_at(sheet, len(sheet.lines)),
            standings,
            self.settlement(),
            bool(losers),
            head.previous,
            head.next,
            sheet.corrections,
            losers,
            sheet.restorations,
        )

    def next_evening(self, this_sheet: str) -> Sheet:
        head, carried = self.sheet.head, left_open(self.settlement())
        head = SheetHead(head.options, head.players, head.seated, carried, previous=this_sheet)
        return Sheet(replace(head, earlier_players=head.players))

    def _bierlachs_losers(self, scoring: Scoring | None) -> tuple[int, ...]:
        """Counts the games since the last with another scoring, or all if `scoring` is given."""
        head = self.sheet.head
        if (scoring or head.options.scoring) != "bierlachs":
            return ()
        others = (row.standings for row in reversed(self.rows) if row.scoring != "bierlachs")
        before = () if scoring else next(others, ())
        return bierlachs_losers(self.standings(), before, len(head.seated), head.options.target)

    def _shown(self, index: int, scoring: Scoring | None) -> SheetRow:
        sheet, line = self.sheet, self.sheet.lines[index]
        rules = sheet.options_of(line.terms).rules
        in_turn = dealer_after(sheet.lines[index - 1] if index else None, line.seated)
        return SheetRow(
            seen_by(self.rows[index], scoring),
            line.entry,
            line.bocks,
            bock.next_game(upcoming_at(sheet, index)).bocks if line.bocks_are_fixed else None,
            None if rules == sheet.head.options.rules else rules,
            line.is_corrected,
            None if in_turn == line.dealer else in_turn,
        )


def carried_by(head: SheetHead) -> Balances:
    return less(head.brought, head.cleared + (() if head.carried else head.dropped))


def _row(sheet: Sheet, rows: list[Row]) -> Row:
    """The row that follows `rows`."""
    index = len(rows)
    line, standings, round_number = sheet.lines[index], Standings(), 1
    if index:
        before, standings = sheet.lines[index - 1], rows[-1].standings
        ends_round = before.dealer == before.seated[-1] and not before.is_dealt_again
        round_number = rows[-1].round + ends_round
    scorers = [player for player, score in zip(line.playing, line.scores, strict=True) if score]
    options = sheet.options_of(line.terms)
    return Row(
        number=index + 1,
        round=round_number,
        seated=line.seated,
        dealer=line.dealer,
        playing=line.playing,
        declarer=scorers[0] if line.kind == "game" else None,
        result=line.result,
        stand_ins=(),
        standings=with_deal(
            standings, line.seated, line.playing, line.kind, line.scores, options.scoring
        ),
        kind=line.kind,
        scores=line.scores,
        ramsch=line.ramsch,
        scoring=options.scoring,
        stake=options.stake,
        bocks=line.bocks
        if line.bocks_are_fixed
        else bock.next_game(upcoming_at(sheet, index)).bocks,
    )


def lines_in_common(old: Sheet, new: Sheet) -> int:
    """How many rows from the top are the same on both."""
    if (old.head.options, old.earlier_terms) != (new.head.options, new.earlier_terms):
        return 0
    pairs, most = zip(old.lines, new.lines, strict=False), min(len(old.lines), len(new.lines))
    return next((index for index, (a, b) in enumerate(pairs) if a is not b), most)
