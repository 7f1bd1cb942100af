"""A score sheet for a table with real cards. People are player numbers, which index `players`."""

from typing import Annotated, Literal

from msgspec import Meta

from vorhand_protocol.base import AnswerMessage, RequestMessage, Strict, Tagged, Value
from vorhand_protocol.calculator import Bocks, CardPoints, DescribedGame
from vorhand_protocol.files import Reading
from vorhand_protocol.game import RamschResult, Result
from vorhand_protocol.house_rules import ISKO, HouseRules, Scoring, Stretch
from vorhand_protocol.moves import SettlePlayer, SettleUp
from vorhand_protocol.table import (
    Name,
    Row,
    Secret,
    SeriesNumber,
    Settlement,
    Stake,
    Standing,
    TableId,
)
from vorhand_protocol.view import Player

MAX_LINES = 3000
MAX_PLAYERS = 50
MAX_SCORE = 1_000_000
MAX_UPLOAD_BYTES = 1024 * 1024

Index = Annotated[int, Meta(ge=0)]
LineNumber = Annotated[int, Meta(ge=1)]
ChangeNumber = Annotated[int, Meta(ge=1)]
ChangeKind = Literal["wrote", "corrected", "closed", "went_back", "other"]
Score = Annotated[int, Meta(ge=-MAX_SCORE, le=MAX_SCORE)]
Position = Annotated[int, Meta(ge=0, le=2)]
Language = Literal["en", "de"]


class SheetOptions(Value, frozen=True, forbid_unknown_fields=True):
    """These mean what they do in a table's `Options`."""

    rules: HouseRules = ISKO
    scoring: Scoring = "seeger-fabian"
    target: Annotated[int, Meta(ge=1, le=100_000)] | None = None
    stake: Stake | None = None


class GameEntry(Strict, frozen=True):
    declarer: Index
    game: DescribedGame


class RamschEntry(Strict, frozen=True):
    """By position from forehand. `points` are those in tricks; the skat holds the rest."""

    points: Annotated[tuple[CardPoints, ...], Meta(min_length=3, max_length=3)]
    without_trick: Annotated[tuple[Position, ...], Meta(max_length=2)] = ()
    last_trick: Position | None = None
    pushes: Annotated[int, Meta(ge=0, le=3)] = 0
    knocks: Annotated[int, Meta(ge=0, le=3)] = 0


class PassedEntry(Strict, frozen=True):
    pass


class ScoreEntry(Strict, frozen=True):
    """Finished game points by position from forehand, which no Bock doubles again."""

    scores: Annotated[tuple[Score, ...], Meta(min_length=3, max_length=3)]
    ramsch: bool = False


SheetEntry = GameEntry | RamschEntry | PassedEntry | ScoreEntry


class WriteLine(Strict, frozen=True):
    """Adds a line at the end, or corrects line `number`, or with `insert` goes before it.

    `dealer` and `bocks` overrule what the sheet has tracked, and `bocks` "tracked" undoes that.
    An earlier line keeps the rules, scoring and stake of its time, unless `current_terms` is set.
    """

    entry: SheetEntry
    number: LineNumber | None = None
    insert: bool = False
    dealer: Index | None = None
    bocks: Bocks | Literal["tracked"] | None = None
    current_terms: bool = False


class RemoveLine(Strict, frozen=True):
    """The sheet's owner may also remove all lines from `number` to `through`, inclusive."""

    number: LineNumber
    through: LineNumber | None = None


class SetSheetOptions(Strict, frozen=True):
    """The options apply from the next line. With `reprice`, scoring and stake apply to all."""

    options: SheetOptions
    reprice: bool = False


class SheetSeat(Value, frozen=True, forbid_unknown_fields=True):
    """A `name` without a `player` is a newcomer; with one, it renames."""

    player: Index | None = None
    name: Name | None = None


class SetSeats(Strict, frozen=True):
    """Who sits at the table from now on, clockwise."""

    seats: Annotated[tuple[SheetSeat, ...], Meta(min_length=3, max_length=5)]


class ClearCarried(Strict, frozen=True):
    """Marks the balances of earlier evenings as paid."""


class GoBack(Strict, frozen=True):
    """The owner puts the sheet back as it was `before` a change, even if it is closed."""

    before: ChangeNumber


SheetMove = (
    WriteLine
    | RemoveLine
    | SetSheetOptions
    | SetSeats
    | ClearCarried
    | SettleUp
    | SettlePlayer
    | GoBack
)


class SheetRow(Value, frozen=True):
    """A line: its `row` as at an online table, what was typed, and the Bocks that doubled it.

    If those were set by hand, `tracked_bocks` is what the sheet would have taken, and likewise
    `tracked_dealer`. `rules` are given if the line was played under others than the sheet has now.
    """

    row: Row
    entry: SheetEntry
    bocks: int
    tracked_bocks: int | None = None
    rules: HouseRules | None = None
    corrected: bool = False
    tracked_dealer: int | None = None


class SheetView(Value, frozen=True):
    """`dealer` deals next. `revision` is what a move must name, and `lines` how many there are.

    `previous` and `next` are the sheets of the evenings before and after, which the same keys open.
    `corrections` counts the changes to lines that were already written, and `restorations` how
    often the owner went back.
    """

    revision: int
    options: SheetOptions
    players: tuple[Player, ...]
    seated: tuple[int, ...]
    lines: int
    dealer: int
    upcoming: tuple[Stretch, ...]
    standings: tuple[Standing, ...]
    settlement: Settlement | None
    bierlachs_lost: bool
    previous: str | None
    next: str | None
    corrections: int = 0
    bierlachs_losers: tuple[int, ...] = ()
    restorations: int = 0


class OpenSheet(RequestMessage, frozen=True):
    """`names` go clockwise from the first dealer. Answered by `sheet_opened`."""

    names: Annotated[tuple[Name, ...], Meta(min_length=3, max_length=5)]
    options: SheetOptions = SheetOptions()


class FollowSheet(RequestMessage, frozen=True):
    """Follows a sheet in place of any other, seen by `scoring` if given. Answered by `sheet`.

    Whoever has opened or followed it before needs no `key`.
    """

    sheet: TableId
    key: Secret | None = None
    scoring: Scoring | None = None


class EditSheet(RequestMessage, frozen=True):
    """Answered by `done`, after the `sheet` that shows it. A repeated `id` counts once."""

    revision: int
    move: SheetMove


class PreviewLine(RequestMessage, frozen=True):
    """Asks what the move would write, and stores nothing. Answered by `line_previewed`."""

    revision: int
    move: WriteLine


class GetSheetRows(RequestMessage, frozen=True):
    """Asks for a page of lines from number `first` on. Answered by `sheet_rows`."""

    first: LineNumber = 1


class NextEvening(RequestMessage, frozen=True):
    """Closes the sheet, and carries its balances to a new one. Answered by `sheet_opened`."""

    revision: int


class ReplaceSheetLinks(RequestMessage, frozen=True):
    """The owner voids all keys, and the others' rights. `get_keys` then gives new keys."""


class GetSheetChanges(RequestMessage, frozen=True):
    """The owner asks for the latest changes, or those `before` one. Answered by `sheet_changes`."""

    before: ChangeNumber | None = None


class ChangeRun(Value, frozen=True):
    """`count` changes of one kind by one writer, the `first` of them made `at` that time.

    `writer` is null for the sender's own changes, and else a label that tells the writers apart.
    """

    first: int
    count: int
    at: int
    writer: str | None
    kind: ChangeKind
    lines_before: int
    lines_after: int


class SheetChanges(AnswerMessage, frozen=True):
    """The newest first. If there are more, `earlier` is the `before` to ask with."""

    runs: tuple[ChangeRun, ...]
    earlier: int | None


class ExportList(RequestMessage, frozen=True):
    """Asks for the list of the sheet or table that the socket follows. Answered by `exported`.

    A table's `series` is by default the latest that has a game.
    """

    of: Literal["sheet", "table"]
    scoring: Scoring | None = None
    language: Language = "en"
    series: SeriesNumber | None = None


class GetMySheets(RequestMessage, frozen=True):
    """Asks for a page of the sheets that the sender writes or reads. Answered by `my_sheets`."""

    skip: Index = 0


class SheetListing(Value, frozen=True):
    """`names` are of those seated, and `at` is the last change."""

    sheet: str
    names: tuple[str, ...]
    lines: int
    at: int
    may_write: bool


class MySheets(AnswerMessage, frozen=True):
    """The newest first, and of a run of evenings only the latest."""

    sheets: tuple[SheetListing, ...]
    more: bool


class SheetOpened(AnswerMessage, frozen=True):
    """`key` allows writing. `guessed_dealers` are rows of an imported file whose dealer was moved
    on, because by rotation the scorer would have sat out."""

    sheet: str
    # Null for the next evening of a sheet that is followed without a key.
    key: str | None
    guessed_dealers: tuple[int, ...] = ()
    # What an imported file's numbers were taken for.
    reading: Reading | None = None


class SheetShown(Tagged, frozen=True, tag="sheet"):
    """Comes with the request's `id`, then without one after each change.

    Of the rows that the client has, the first `kept` still hold. `watch_key` allows only reading.
    """

    id: str | None
    sheet: str
    view: SheetView
    kept: int
    may_write: bool
    # Null if the sheet is followed without a key that fits.
    watch_key: str | None
    is_owner: bool = False


class SheetRows(AnswerMessage, frozen=True):
    rows: tuple[SheetRow, ...]


class LinePreviewed(AnswerMessage, frozen=True):
    """These mean what they do in a `Row`."""

    playing: tuple[int, ...]
    scores: tuple[int, ...]
    result: Result | None
    ramsch: RamschResult | None


class Exported(AnswerMessage, frozen=True):
    """`csv` is to be saved as UTF-8."""

    csv: str


SheetRequest = (
    OpenSheet
    | FollowSheet
    | EditSheet
    | PreviewLine
    | GetSheetRows
    | NextEvening
    | ReplaceSheetLinks
    | GetSheetChanges
    | ExportList
    | GetMySheets
)
SheetAnswer = (
    SheetOpened | SheetShown | SheetRows | LinePreviewed | Exported | MySheets | SheetChanges
)
