"""A sheet, and the changes that its log holds. Both are facts: applying one asks no rule."""

from msgspec.structs import replace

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
    # Set by hand, so that correcting an earlier line leaves them alone.
    bocks_are_fixed: bool = False
    # How things stood after this deal.
    is_dealt_again: bool = False
    upcoming: tuple[Stretch, ...] = ()


class Head(Value, frozen=True):
    """All of a sheet but its lines. Its `players` are numbered from 0."""

    options: SheetOptions
    players: int
    seated: tuple[int, ...]
    carried: tuple[Balance, ...] = ()
    previous: str | None = None
    next: str | None = None


class Sheet(Value, frozen=True):
    head: Head
    lines: tuple[Line, ...] = ()
    revision: int = 0


class Splice(Tagged, frozen=True):
    """Puts `lines` in place of those from index `start` up to `stop`."""

    start: int
    stop: int
    lines: tuple[Line, ...]


class NewHead(Tagged, frozen=True):
    head: Head


Change = Splice | NewHead


def new_sheet(players: int, options: SheetOptions) -> Sheet:
    return Sheet(Head(options, players, tuple(range(players))))


def changed(sheet: Sheet, change: Change) -> Sheet:
    if isinstance(change, NewHead):
        return replace(sheet, head=change.head, revision=sheet.revision + 1)
    lines = sheet.lines[: change.start] + change.lines + sheet.lines[change.stop :]
    return replace(sheet, lines=lines, revision=sheet.revision + 1)
