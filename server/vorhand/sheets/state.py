"""A sheet, and the changes that its log holds."""

from vorhand_protocol.base import Tagged, Value
from vorhand_protocol.game import RamschResult, Result
from vorhand_protocol.house_rules import Stretch
from vorhand_protocol.sheet import SheetEntry, SheetOptions
from vorhand_protocol.table import Balance, RowKind


class Line(Value, frozen=True, array_like=True):
    entry: SheetEntry
    seated: tuple[int, ...]
    dealer: int
    playing: tuple[int, ...]
    kind: RowKind
    scores: tuple[int, ...]
    result: Result | None = None
    ramsch: RamschResult | None = None
    bocks: int = 0
    # The Bocks were set by hand, so correcting an earlier line does not change them.
    bocks_are_fixed: bool = False
    # Whether the same player deals next, and the Bock and Ramsch games due after this line.
    is_dealt_again: bool = False
    upcoming: tuple[Stretch, ...] = ()
    # Which rules, scoring and stake held for this line: an argument for `Sheet.options_of`.
    terms: int = 0
    is_corrected: bool = False
    # Set by importing an online table's list, where seat 0 deals after players have changed.
    next_dealer: int | None = None


class SheetHead(Value, frozen=True):
    """All of a sheet but its lines. Its `players` are numbered from 0."""

    options: SheetOptions
    players: int
    seated: tuple[int, ...]
    # The opening balances: from the evening before, or as an imported list states them.
    carried: tuple[Balance, ...] = ()
    previous: str | None = None
    next: str | None = None
    paid: tuple[Balance, ...] = ()
    # `paid` before each of the latest marks as paid, so that undoing one restores the one before.
    paid_before: tuple[tuple[Balance, ...], ...] = ()
    # What `clear_carried` has marked as paid.
    cleared: tuple[Balance, ...] = ()
    # Replaces `carried` once an earlier evening may have changed. See `hosting/sheets/runs.py`.
    refolded: tuple[Balance, ...] | None = None
    # Format 1 cleared old debts by emptying `carried`. These are the balances cleared that way.
    dropped: tuple[Balance, ...] = ()
    # How many players the evening before had. Format 1 did not keep it.
    earlier_players: int | None = None

    @property
    def brought(self) -> tuple[Balance, ...]:
        return self.carried if self.refolded is None else self.refolded


class Sheet(Value, frozen=True):
    head: SheetHead
    lines: tuple[Line, ...] = ()
    revision: int = 0
    # The options that held before the head's, oldest first.
    earlier_terms: tuple[SheetOptions, ...] = ()
    corrections: int = 0
    restorations: int = 0

    @property
    def current_terms(self) -> int:
        return len(self.earlier_terms)

    def options_of(self, terms: int) -> SheetOptions:
        return self.head.options if terms == self.current_terms else self.earlier_terms[terms]


class Splice(Tagged, frozen=True):
    """Puts `lines` in place of those from index `start` up to `stop`.

    Then the lines from `start` on get the `dealers`, as far as those go.
    """

    start: int
    stop: int
    lines: tuple[Line, ...]
    dealers: tuple[int, ...] = ()


class NewHead(Tagged, frozen=True):
    head: SheetHead


class NewTerms(Tagged, frozen=True):
    options: SheetOptions
    reprice: bool


class Restoration(Tagged, frozen=True):
    """Holds the earlier state itself, so that replaying it needs no older entry."""

    head: SheetHead
    lines: tuple[Line, ...]
    earlier_terms: tuple[SheetOptions, ...]


Change = Splice | NewHead | NewTerms | Restoration


def new_sheet(players: int, options: SheetOptions) -> Sheet:
    return Sheet(SheetHead(options, players, tuple(range(players))))
