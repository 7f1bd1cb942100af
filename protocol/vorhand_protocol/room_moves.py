"""What people do in a room. Each is sent inside a `room_act` message."""

from typing import Annotated

from msgspec import Meta

from vorhand_protocol.base import Strict, Value
from vorhand_protocol.room import EntrantNumber, Ordinal, RoomSettings, SeriesNumber
from vorhand_protocol.sheet import SheetEntry
from vorhand_protocol.table import MAX_CHAT, Name

ListPoints = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]
GameCount = Annotated[int, Meta(ge=0, le=200)]
Remark = Annotated[str, Meta(max_length=MAX_CHAT)]


class Join(Strict, frozen=True):
    """Enters with the invitation, or before the start changes one's name and team.

    Teams are told apart by their names."""

    name: Name
    team: Name | None = None


class CheckIn(Strict, frozen=True):
    """For oneself; a director may name anyone."""

    entrant: EntrantNumber | None = None
    present: bool = True


class Retire(Strict, frozen=True):
    """Leaves the tournament. A stand-in plays out one's series."""


class BecomeDirector(Strict, frozen=True):
    """For whoever brought the directors' key."""

    name: Name


class WriteGame(Strict, frozen=True):
    """Writes a game on a list: the next one, or anew one that is there.

    With real cards, the table's players do so until the list is confirmed. Otherwise it is a
    director's correction. The `entry` is as on a score sheet, with seats for player numbers.
    `revision` is that of the list as the sender saw it.
    """

    series: SeriesNumber
    table: Ordinal
    game: Ordinal
    revision: int
    entry: SheetEntry
    reason: Remark = ""


class ConfirmList(Strict, frozen=True):
    """With real cards. A list is final with a director's word, or that of all at the table who
    have a device, two at least. Writing on it voids the confirmations so far."""

    series: SeriesNumber
    table: Ordinal
    revision: int


class ChangeSettings(Strict, frozen=True):
    """Director. Lowering `series` to those begun ends the tournament with them."""

    name: Name
    settings: RoomSettings


class AddEntrant(Strict, frozen=True):
    """Director: enters someone, who then has a personal link and needs no device."""

    name: Name
    team: Name | None = None


class EditEntrant(Strict, frozen=True):
    """Director: sets a name and a team."""

    entrant: EntrantNumber
    name: Name
    team: Name | None = None


class MarkPaid(Strict, frozen=True):
    """Director: ticks off the entry fee."""

    entrant: EntrantNumber
    paid: bool = True


class Announce(Strict, frozen=True):
    """Director."""

    text: Annotated[str, Meta(max_length=MAX_CHAT, pattern=r"\S")]


class SetPaused(Strict, frozen=True):
    """Director. The time limit and the break are put off by as long as the pause lasts."""

    paused: bool


class StartSeries(Strict, frozen=True):
    """Director: seats and starts the next series, which is `series`."""

    series: SeriesNumber


class CallTime(Strict, frozen=True):
    """Director: the time limit is now, so rounds not yet begun are struck."""

    series: SeriesNumber


class Admit(Strict, frozen=True):
    """Director: a latecomer joins a table of three at its next round, or else the next series."""

    entrant: EntrantNumber


class ReplaceEntrant(Strict, frozen=True):
    """Director: `by`, who has no seat, takes over the seat and team at the table's next round.
    Each keeps their own points."""

    entrant: EntrantNumber
    by: EntrantNumber


class RemoveEntrant(Strict, frozen=True):
    """Director. A stand-in plays out the series."""

    entrant: EntrantNumber
    reason: Remark = ""


class Penalise(Strict, frozen=True):
    """Director: takes `points` off a total. Negative points give them back."""

    entrant: EntrantNumber
    points: ListPoints
    reason: Remark = ""


class StrikeGame(Strict, frozen=True):
    """Director: the game does not count, in duplicate at any table; or counts again."""

    series: SeriesNumber
    table: Ordinal
    game: Ordinal
    struck: bool = True
    reason: Remark = ""


class AbandonTable(Strict, frozen=True):
    """Director, online: for a table that cannot go on. Its list is final as it stands, and its
    series no longer waits for it. A game in play there does not count."""

    series: SeriesNumber
    table: Ordinal
    reason: Remark = ""


class PaperTotal(Value, frozen=True):
    """One column of a paper list. `total`, if given, must be what the figures make."""

    game_points: ListPoints
    won: GameCount
    lost: GameCount
    total: ListPoints | None = None


class TypeTotals(Strict, frozen=True):
    """Director, with real cards: a table's result from paper, in the order of its `players`.
    It is final at once, and counts in place of any games written."""

    series: SeriesNumber
    table: Ordinal
    totals: Annotated[tuple[PaperTotal, ...], Meta(min_length=3, max_length=12)]


DirectorsMove = (
    ChangeSettings
    | AddEntrant
    | EditEntrant
    | MarkPaid
    | Announce
    | SetPaused
    | StartSeries
    | CallTime
    | Admit
    | ReplaceEntrant
    | RemoveEntrant
    | Penalise
    | StrikeGame
    | AbandonTable
    | TypeTotals
)
RoomMove = Join | CheckIn | Retire | BecomeDirector | WriteGame | ConfirmList | DirectorsMove
