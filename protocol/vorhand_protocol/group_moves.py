"""What can be changed in a group. A field that is null stays as it is."""

from typing import Annotated

from msgspec import Meta

from vorhand_protocol.base import Strict, Value
from vorhand_protocol.club import NO_DETAILS, ClubDetails
from vorhand_protocol.group import (
    BookingKind,
    CallLink,
    Coming,
    Day,
    Moment,
    MoneyTerms,
    Note,
    Number,
    RankingRule,
    Repeat,
    TimeZone,
)
from vorhand_protocol.sheet import SheetOptions
from vorhand_protocol.table import Name


class ChangeGroup(Strict, frozen=True):
    """Keeper. `usual` and `money` hold for evenings from now on."""

    name: Name | None = None
    usual: SheetOptions | None = None
    money: MoneyTerms | None = None
    ranking: RankingRule | None = None
    call_link: CallLink | None = None
    time_zone: TimeZone | None = None
    weekly: bool | None = None


class ReplaceInvitation(Strict, frozen=True):
    """Keeper. The old invitation and the old calendar key open nothing any more."""


class AddMember(Strict, frozen=True):
    """Adds someone without a device. Only a keeper gives `details`."""

    name: Name
    details: ClubDetails = NO_DETAILS


class EditMember(Strict, frozen=True):
    """Changes one's own `name` and `details`. A keeper may change anyone's, and `is_keeper`."""

    member: Number
    name: Name | None = None
    details: ClubDetails | None = None
    is_keeper: bool | None = None


class RemoveMember(Strict, frozen=True):
    """Removes oneself, or as a keeper anyone. The member's results and money stay."""

    member: Number


class AdmitMember(Strict, frozen=True):
    """Keeper: makes a guest or a former member a member."""

    member: Number


class UnlinkMember(Strict, frozen=True):
    """Shuts out all of a member's devices but the sender's: one's own, or as a keeper anyone's."""

    member: Number


class MergeMembers(Strict, frozen=True):
    """Keeper: `member` is the same person as `into`, who gets the results, money and devices."""

    member: Number
    into: Number


class UnmergeMember(Strict, frozen=True):
    """Keeper: undoes a merge."""

    member: Number


class SplitMember(Strict, frozen=True):
    """Keeper: moves the member's results on these `evenings` to a new member called `name`."""

    member: Number
    name: Name
    evenings: Annotated[tuple[Number, ...], Meta(min_length=1, max_length=1000)]


class AssignPlayer(Strict, frozen=True):
    """Keeper: says which member a `player` of one evening is."""

    evening: Number
    player: Number
    member: Number


class EditEvening(Strict, frozen=True):
    """Keeper."""

    evening: Number
    day: Day | None = None
    money: MoneyTerms | None = None


class RemoveEvening(Strict, frozen=True):
    """Keeper: the evening no longer counts. Its table, sheet or room is left alone."""

    evening: Number


class Booking(Value, frozen=True, forbid_unknown_fields=True):
    """A null `payer` or `payee` is the kitty.

    In a "payment" the payer has paid the payee, and in a "debt" still owes. "spending" leaves the
    kitty, and has a payer if a member advanced it. "income" enters the kitty, and names nobody.
    """

    kind: BookingKind
    cents: Annotated[int, Meta(ge=1, le=100_000_000)]
    day: Day
    payer: Number | None = None
    payee: Number | None = None


class Book(Strict, frozen=True):
    """A member books their own payments and debts, and a keeper anything.

    `entry` is the view's `next_entry`. A booking equal to one made since is refused as stale.
    """

    booking: Booking
    note: Note = ""
    entry: Number | None = None


class CorrectBooking(Strict, frozen=True):
    """Corrects an entry, for whoever booked it and for keepers. A null `booking` cancels it.

    `version` is the entry's number of `earlier` versions, as the sender saw it.
    """

    entry: Number
    version: Number
    booking: Booking | None
    note: Note | None = None


class SetDate(Strict, frozen=True):
    """Keeper. A null `at` removes the date. A new time clears who has said they come."""

    at: Moment | None
    place: Note = ""
    repeat: Repeat | None = None
    # The next occurrence of a repeating date, to move or call off only that occurrence.
    instead_of: Moment | None = None


class SayComing(Strict, frozen=True):
    """For the date `at`. A keeper may name any `member`. A null `coming` takes the answer back."""

    at: Moment
    coming: Coming | None
    member: Number | None = None


MemberMove = (
    AddMember
    | EditMember
    | RemoveMember
    | AdmitMember
    | UnlinkMember
    | MergeMembers
    | UnmergeMember
    | SplitMember
)
EveningMove = AssignPlayer | EditEvening | RemoveEvening
GroupMove = (
    ChangeGroup
    | ReplaceInvitation
    | MemberMove
    | EveningMove
    | Book
    | CorrectBooking
    | SetDate
    | SayComing
)
