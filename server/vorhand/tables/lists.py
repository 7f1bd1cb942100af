"""A table's list as a whole: as it was agreed, and as it would be on other terms."""

from collections.abc import Iterable, Iterator
from itertools import accumulate

from msgspec.structs import replace

from vorhand.skat.scoring import ranked
from vorhand.skat.settlement import MoneyAccounts, left_open, settle, with_row
from vorhand.tables.state import Table
from vorhand_protocol.house_rules import Scoring
from vorhand_protocol.table import Row, Series, Settlement


def settlement_of(table: Table) -> Settlement | None:
    has_stake = table.options.stake is not None
    return settle(
        table.standings, table.accounts, has_stake=has_stake, carried=table.carried, paid=table.paid
    )


def has_unsettled_leaver(table: Table) -> bool:
    seated = {seat.player for seat in table.seats if seat}
    if len(seated) == len(table.members):
        return False
    return any(each.player not in seated for each in left_open(settlement_of(table)))


def series_of(table: Table) -> Series:
    first, last = table.first_deal, table.games_finished
    return Series(table.series, first, last, table.options, table.standings, settlement_of(table))


def seen_by(row: Row, scoring: Scoring | None) -> Row:
    return replace(row, standings=ranked(row.standings, scoring)) if scoring else row


def accounts_if(
    rows: Iterable[Row], scoring: Scoring | None, stake: float
) -> Iterator[MoneyAccounts]:
    """The accounts at the start and after each row, had this stake and scoring been agreed."""
    repriced = (replace(row, scoring=scoring or row.scoring, stake=stake) for row in rows)
    return accumulate(repriced, with_row, initial=MoneyAccounts())


def settlement_if(
    series: Series, accounts: MoneyAccounts, scoring: Scoring | None
) -> Settlement | None:
    """The settlement on other terms. `accounts` is the last item of `accounts_if`."""
    agreed = series.settlement or Settlement((), (), ())
    standings = ranked(series.standings, scoring)
    return settle(standings, accounts, has_stake=True, carried=agreed.carried, paid=agreed.paid)
