"""Uploaded files: their bounds, what the sender may say about one, and the answers."""

from typing import Annotated, Literal

from msgspec import Meta

from vorhand_protocol.base import Tagged, Value
from vorhand_protocol.house_rules import Scoring

MAX_RECORDS_BYTES = 5_000_000
MAX_RECORDS = 20_000
MAX_WORKBOOK_BYTES = 20_000_000
MAX_WORKBOOK_CELLS = 500_000
MAX_COLUMNS = 256

# What the numbers under the players' names are.
Reading = Literal[
    "game-points",
    "running-totals",
    "losses-doubled",
    "with-bonuses",
    "running-with-bonuses",
    "bierlachs",
    "running-bierlachs",
]
Doubt = Literal[
    "worksheet",
    "reading",
    "player",
    "same_player",
    "last_game",
    "stated_total",
    "stated_value",
    "no_losses",
]
Ordinal = Annotated[int, Meta(ge=1, le=2**31)]


class ListAnswers(Value, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Settles what a score list leaves open. Worksheets, rows and columns count from 1.

    `players` are the players' columns. `similar_names` tells whether names that are nearly the same
    are one person. `last_row` is where the games end. With `ignore_totals`, the totals and values
    that the file states need not fit its games, and a list without a loss is believed.
    """

    worksheet: Ordinal | None = None
    reading: Reading | None = None
    players: Annotated[tuple[Ordinal, ...], Meta(max_length=MAX_COLUMNS)] | None = None
    similar_names: Literal["same", "different"] | None = None
    last_row: Ordinal | None = None
    ignore_totals: bool = False


class NamedTotal(Value, frozen=True):
    name: str
    total: int


class Alternative(Value, frozen=True):
    """What sending the file again with these `answers` gives.

    `totals` is empty if a further question would follow. `title` is a worksheet's name.
    """

    answers: ListAnswers
    totals: tuple[NamedTotal, ...]
    deals: int
    scoring: Scoring | None
    title: str


class ListUnclear(Tagged, frozen=True):
    """A score list can be read in several ways, or states a figure that its games do not give.

    `row` and `column` count from 1, and are 0 for no place. `instead` is what the games give, or
    the other of two similar names.
    """

    doubt: Doubt
    row: int
    column: int
    cell: str
    instead: str
    alternatives: tuple[Alternative, ...]


# Each "name" or "last" column gives one person. With several, each row is a team. A "category"
# column names categories, or has ticks for the one in its heading. "sex" gives only "women".
# "born" holds years or dates, and gives "seniors" and "youth" by the years in the answers.
# "age" does too, as if everyone had had this year's birthday.
EntryRole = Literal[
    "name", "first", "last", "team", "club", "pass", "category", "sex", "born", "age", "skip"
]
BirthYear = Annotated[int, Meta(ge=1900, le=2100)]


class EntryAnswers(Value, frozen=True, forbid_unknown_fields=True):
    """Overrules how an entry list is read. `columns` has a role for each, from the left."""

    worksheet: Ordinal | None = None
    columns: Annotated[tuple[EntryRole, ...], Meta(max_length=MAX_COLUMNS)] | None = None
    first_row: Ordinal | None = None
    seniors_born_by: BirthYear | None = None
    youth_born_from: BirthYear | None = None


class EntryColumn(Value, frozen=True):
    heading: str
    samples: tuple[str, ...]
    role: EntryRole


class EntryLayout(Value, frozen=True):
    """How an entry list was read. `left_out` has the first rows that gave no entrant."""

    worksheets: tuple[str, ...]
    worksheet: int
    columns: tuple[EntryColumn, ...]
    first_row: int
    left_out: tuple[str, ...]
    is_sure: bool
    seniors_born_by: int | None = None
    youth_born_from: int | None = None


class RecordLine(Value, frozen=True):
    line: int
    record: str
