"""What people do in a room. Each is sent inside a `room_act` message."""

from typing import Annotated, Literal

from msgspec import Meta

from vorhand_protocol.base import Strict, Value
from vorhand_protocol.club import NO_DETAILS, Categories, Club, ClubDetails, PassNumber
from vorhand_protocol.room import EntrantNumber, Ordinal, RoomSettings, SeatAtTable, SeriesNumber
from vorhand_protocol.sheet import SheetEntry
from vorhand_protocol.table import MAX_CHAT, Name

ListPoints = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]
GameCount = Annotated[int, Meta(ge=0, le=200)]
SettingName = Annotated[str, Meta(max_length=40)]
Remark = Annotated[str, Meta(max_length=MAX_CHAT)]


class Join(Strict, frozen=True):
    """Enters with the invitation, or before the start changes one's name and team.

    Teams are told apart by their names. Whoever is on the list already, without a device, takes
    that entry: the one given as `entrant`, or else one of this name, unless they are a `namesake`.

    `who` plays: "me", or "another" person on the sender's device, whose results must not count for
    the sender. Without it the results count for the sender, but a season may take a new name for
    a friend's. "ask" does the same, but gets `known_as` if the sender last used quite another name.
    """

    name: Name
    team: Name | None = None
    entrant: EntrantNumber | None = None
    namesake: bool = False
    who: Literal["me", "another", "ask"] | None = None


class CheckIn(Strict, frozen=True):
    """For oneself; a director may name anyone."""

    entrant: EntrantNumber | None = None
    present: bool = True


class BeginTry(Strict, frozen=True):
    """In "anytime": opens the sender's table. There is one for each entrant, so a repeat does
    nothing."""


class Retire(Strict, frozen=True):
    """Leaves the tournament. A stand-in plays out one's series."""


class ThisIsMe(Strict, frozen=True):
    """Makes an entry that was opened by a personal link count for the sender's rating and profile.
    That is not automatic, since the link may have been opened on a borrowed phone."""


class ReplaceLink(Strict, frozen=True):
    """Makes a new link, and the old one opens nothing any more. It arrives in `room_part`, or for
    a director in the entrant's line.

    A "personal" one moves an entry to another device: one's own, or for a director any `entrant`.
    A director can also replace the "invitation" and "all_personal" links, and the chief the
    "directors" link.
    """

    link: Literal["personal", "all_personal", "invitation", "directors"]
    entrant: EntrantNumber | None = None


class BecomeDirector(Strict, frozen=True):
    """For whoever brought the directors' key."""

    name: Name


class WriteGame(Strict, frozen=True):
    """Writes the next game on a list, or replaces a game that is already there.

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
    """With real cards. A list is final once a director confirms it, or all at the table who have a
    device (two at least). Writing on it voids the confirmations so far."""

    series: SeriesNumber
    table: Ordinal
    revision: int


class ChangeSettings(Strict, frozen=True):
    """Director. Lowering `series` to those begun ends the tournament with them.

    `only` names what is to change, of "name" and the settings' fields, so that another director's
    changes to the rest stay. `reprice` is for a fee that was wrong: it corrects the series begun.
    """

    name: Name
    settings: RoomSettings
    only: Annotated[tuple[SettingName, ...], Meta(max_length=40)] | None = None
    reprice: bool = False


class AddEntrant(Strict, frozen=True):
    """Director: enters someone, who then has a personal link and needs no device."""

    name: Name
    team: Name | None = None
    details: ClubDetails = NO_DETAILS


class EditEntrant(Strict, frozen=True):
    """Director: corrects a name and a team, or `only` one of them."""

    entrant: EntrantNumber
    name: Name
    team: Name | None = None
    only: Literal["name", "team"] | None = None


class EditDetails(Strict, frozen=True):
    """Director: changes what is named, so that another director's changes to the rest stay."""

    entrant: EntrantNumber
    club: Club | None = None
    pass_number: PassNumber | None = None
    add_categories: Categories = ()
    drop_categories: Categories = ()


class FixSeat(Strict, frozen=True):
    """Director: the entrant sits `at` this seat in every series to come. Null ends that."""

    entrant: EntrantNumber
    at: SeatAtTable | None


class SwapEntrants(Strict, frozen=True, tag="swap_seats"):
    """Director: two change places for the next series. It is stale unless they still have the
    seats that the sender saw."""

    series: SeriesNumber
    entrant: EntrantNumber
    at: SeatAtTable
    other: EntrantNumber
    other_at: SeatAtTable


class DrawAgain(Strict, frozen=True):
    """Director: draws the next series' seats anew, without the swaps. `revision` is that of the
    seating as the sender saw it."""

    series: SeriesNumber
    revision: int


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
    """Director: a latecomer joins a table of three at its next round, or else the next series.

    `next_series` keeps them for that, and takes them off a table at which they have yet to play.
    """

    entrant: EntrantNumber
    next_series: bool = False


class ReplaceEntrant(Strict, frozen=True):
    """Director: `by`, who has no seat, takes over the seat and team at the table's next round.
    Each keeps their own points."""

    entrant: EntrantNumber
    by: EntrantNumber


class RemoveEntrant(Strict, frozen=True):
    """Director. A stand-in plays out the series.

    With `shut_out`, the entrant may write on no list, and needs the invitation to enter again. This
    move also replaces the invitation.
    """

    entrant: EntrantNumber
    reason: Remark = ""
    shut_out: bool = False


class ClearEntrants(Strict, frozen=True):
    """Director: shuts out all who came by invitation, from the entrant `since` on, and have neither
    paid nor played. It frees the listed entries that they took, and replaces the invitation.

    `same_address` spares those who came from another network address than that entrant.
    """

    since: EntrantNumber
    same_address: bool = False


class DismissDirector(Strict, frozen=True):
    """Chief: dismisses the director of this number, or all others. It replaces the directors'
    link, and voids the personal links that they made for entrants with a device."""

    director: Annotated[int, Meta(ge=0)] | None = None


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
    """One column of a paper list. `total`, if given, must be what the figures make.

    If players came or went, `total` is needed, as the figures do not tell who sat through which
    lost game. A column of zeros then means no game played, unless `games` says otherwise.
    """

    game_points: ListPoints
    won: GameCount
    lost: GameCount
    total: ListPoints | None = None
    games: GameCount | None = None


class TypeTotals(Strict, frozen=True):
    """Director, with real cards: a table's result from paper, in the order of its `players`.
    It is final at once, and counts in place of any games written. `revision`, if given, is that of
    the list as the sender saw it."""

    series: SeriesNumber
    table: Ordinal
    totals: Annotated[tuple[PaperTotal, ...], Meta(min_length=3, max_length=12)]
    revision: int | None = None


DirectorsMove = (
    ChangeSettings
    | AddEntrant
    | EditEntrant
    | EditDetails
    | FixSeat
    | SwapEntrants
    | DrawAgain
    | MarkPaid
    | Announce
    | SetPaused
    | StartSeries
    | CallTime
    | Admit
    | ReplaceEntrant
    | RemoveEntrant
    | ClearEntrants
    | DismissDirector
    | Penalise
    | StrikeGame
    | AbandonTable
    | TypeTotals
)
EntrantsMove = Join | CheckIn | BeginTry | Retire | ThisIsMe | WriteGame | ConfirmList
RoomMove = EntrantsMove | ReplaceLink | BecomeDirector | DirectorsMove
