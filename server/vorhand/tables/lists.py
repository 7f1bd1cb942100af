"""A table's list as a whole: as it was agreed, and as it would be on other terms."""

from collections.abc import Iterable
from functools import reduce

from msgspec.structs import replace

from vorhand.skat.scoring import ranked
from vorhand.skat.settlement import MoneyAccounts, settle, with_row
from vorhand.tables.state import Table
from vorhand_protocol.house_rules import Scoring
from vorhand_protocol.table import Row, Series, Settlement


def settlement_of(table: Table) -> Settlement | None:
    has_stake = table.options.stake is not None
    return settle(
        table.standings, table.accounts, has_stake=has_stake, carried=table.carried, paid=table.paid
    )


def series_of(table: Table) -> Series:
    first, last = table.first_deal, table.games_finished
    return Series(table.series, first, last, table.options, table.standings, settlement_of(table))


def seen_by(row: Row, scoring: Scoring | None) -> Row:
    return replace(row, standings=ranked(row.standings, scoring)) if scoring else row


def settlement_if(
    series: Series, rows: Iterable[Row], scoring: Scoring | None, stake: float
) -> Settlement | None:
    """What all the series' rows would have cost at this stake, and by this way of scoring."""
    repriced = (replace(row, scoring=scoring or row.scoring, stake=stake) for row in rows)
    accounts: MoneyAccounts = reduce(with_row, repriced, ())
    agreed = series.settlement or Settlement((), (), ())
    standings = ranked(series.standings, scoring)
    return settle(standings, accounts, has_stake=True, carried=agreed.carried, paid=agreed.paid)
