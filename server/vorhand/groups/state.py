"""The state of a group. It is stored in checkpoints: new fields go last, with defaults."""

from typing import Literal, TypeVar

from msgspec.structs import replace

from vorhand_protocol.base import Value
from vorhand_protocol.group import Coming, EveningKind, GroupSettings, MoneyTerms, Repeat
from vorhand_protocol.group_moves import Booking

Item = TypeVar("Item")
# What people typed lives outside the log, under these keys.
GROUP_NAME, CALL_LINK, PLACE, MOVED_PLACE = "group", "call", "place", "moved place"
# An evening is on, and a date is shown, for this long.
EVENING_MS = 12 * 3_600_000
BY_DEVICE, BY_KEEPER = 0, -1


def name_key_of(member: int) -> str:
    return f"member:{member}"


def former_name_key(member: int) -> str:
    return f"formerly:{member}"


def details_key(member: int) -> str:
    return f"details:{member}"


def note_key(entry: int) -> str:
    return f"note:{entry}"


# One who left without a result or an entry is "forgotten", and only keeps the number taken.
Status = Literal["member", "guest", "former", "forgotten"]


class BeforeMerge(Value, frozen=True):
    """What the member who stays was like, for undoing the merge."""

    status: Status
    shut_out: bool
    is_keeper: bool
    answer: tuple[int, Coming] | None
    # The names of the club details that they lacked.
    lacked: tuple[str, ...]


class Member(Value, frozen=True, omit_defaults=True):
    status: Status = "member"
    # The identities that may act as this member.
    devices: tuple[str, ...] = ()
    # Identities that have played as this guest, or were this former member's. They open nothing.
    seen_as: tuple[str, ...] = ()
    is_keeper: bool = False
    # Evenings and entries keep this member's own number, so that a merge can be undone.
    merged_into: int | None = None
    before_merge: BeforeMerge | None = None
    # The personal key, until it is used.
    link: str | None = None
    link_by: int | None = None
    # Taken with the invitation, as anyone could have done. So they are not told the pass number.
    is_claimed: bool = False
    added_by: int | None = None
    # Removed by a keeper, so the invitation does not bring them back.
    shut_out: bool = False
    # The date that they answered for, and the answer.
    answer: tuple[int, Coming] | None = None
    # Checksums of an erased member's identities, for their evenings that have not been read yet.
    erased_marks: tuple[int, ...] = ()


class Results(Value, frozen=True, array_like=True):
    """One evening's figures. Each field is by player, since lists of numbers load fastest.

    Those who played come first. The others are only on the list, perhaps with money from an earlier
    evening, and have no `ranks`, `totals` and so on.
    Without money, the last three fields are empty.
    """

    players: tuple[int, ...] = ()
    members: tuple[int | None, ...] = ()
    # A few bits of the name that was matched, to notice a correction. Or BY_DEVICE, or BY_KEEPER.
    name_marks: tuple[int, ...] = ()
    ranks: tuple[int | None, ...] = ()
    totals: tuple[int, ...] = ()
    won: tuple[int, ...] = ()
    lost: tuple[int, ...] = ()
    best_games: tuple[int, ...] = ()
    cents: tuple[int, ...] = ()
    # Marked as paid at the table or on the sheet.
    settled: tuple[int, ...] = ()
    # Open from before the group's first evening of this sheet.
    brought: tuple[int, ...] = ()


class Evening(Value, frozen=True, array_like=True):
    """One list: a table's series, a sheet or a tournament. That is its source."""

    kind: EveningKind
    source: str
    series: int
    day: str
    money: MoneyTerms
    last_at: int
    results: Results = Results()
    # The id of the source's last log entry that `results` cover. Empty once the source is gone.
    stamp: bytes | None = None
    # Else it becomes the day of the first game.
    is_day_given: bool = False
    is_over: bool = False
    is_corrected: bool = False
    is_removed: bool = False
    # Whether no earlier evening in the group explains the balances that this one took over.
    opens_run: bool = False
    started_by: int | None = None
    # The members who sit at a sheet, clockwise.
    seated: tuple[int, ...] = ()
    # For the deals of a week, its Monday.
    week: str | None = None
    # When it was added, or the evening that it follows. 0 if the group itself started that.
    added_at: int = 0
    # Scored by the duplicate comparison, as a week's deals are.
    has_same_deals: bool = False
    # Checksums of a room's directors, and of "" if it has a link for more. They spare loading it.
    directors: tuple[int, ...] = ()

    @property
    def owner(self) -> str:
        return f"{self.kind}:{self.source}"

    @property
    def year(self) -> int:
        return int(self.day[:4])

    @property
    def counts(self) -> bool:
        return bool(self.results.totals) and not self.is_removed

    def is_on(self, now: int) -> bool:
        """A tournament may be opened weeks ahead."""
        is_recent = self.kind == "room" or now - self.last_at < EVENING_MS
        return is_recent and not (self.is_over or self.is_removed or self.stamp == b"")


class BookedEntry(Value, frozen=True, array_like=True):
    """A line of the ledger. The last of its `versions` holds, and None is a cancellation."""

    by: int
    versions: tuple[Booking | None, ...]
    corrected_by: int | None = None
    note_by: int | None = None


class Dates(Value, frozen=True, array_like=True):
    first: int
    repeat: Repeat | None
    # Its clocks show the same time on each date.
    time_zone: str
    # The latest of them that was called off or moved, and when it is instead.
    skipped: int = 0
    moved: int | None = None


class Departed(Value, frozen=True):
    """Devices that have gone, or are no longer a keeper's, but may still have rights in sources."""

    # The group's, before the latest of these changes, and who made it.
    revision: int
    by: str
    is_removal: bool
    gone: tuple[str, ...]
    demoted: tuple[str, ...]


class GroupHead(Value, frozen=True):
    settings: GroupSettings
    # Kept as they are, since every member is shown them.
    invitation: str
    calendar_key: str
    dates: Dates | None = None
    # How often the date has been set, by which a calendar knows the later one.
    dates_set: int = 0
    departed: Departed | None = None


class Group(Value, frozen=True):
    id: str
    head: GroupHead
    members: tuple[Member, ...] = ()
    evenings: tuple[Evening, ...] = ()
    entries: tuple[BookedEntry, ...] = ()
    revision: int = 0

    def person(self, member: int) -> int:
        """The member whom this one counts as, after any merges."""
        while (into := self.members[member].merged_into) is not None:
            member = into
        return member

    def persons(self) -> list[int]:
        return [self.person(member) for member in range(len(self.members))]

    def parts_of(self, person: int) -> list[int]:
        return [member for member, each in enumerate(self.persons()) if each == person]

    def member_of(self, identity: str) -> int | None:
        found = (n for n, each in enumerate(self.members) if identity in each.devices)
        return next(map(self.person, found), None)

    def known_as(self, identity: str) -> set[int]:
        """Also as a guest or a former member."""
        known = (n for n, m in enumerate(self.members) if identity in (*m.devices, *m.seen_as))
        return set(map(self.person, known))

    def counted(
        self, year: int | None = None, *, with_same_deals: bool = False
    ) -> list[tuple[int, Evening]]:
        """The evenings with results and their numbers, in the order in which they were played.

        The same deals score around 0, which would spoil the averages of those who play them.
        """
        found = [
            (n, it)
            for n, it in enumerate(self.evenings)
            if it.counts and (with_same_deals or not it.has_same_deals)
        ]
        found = [each for each in found if year is None or each[1].year == year]
        return sorted(found, key=lambda each: each[1].day)


def answer_for(answer: tuple[int, Coming] | None, date: int | None) -> Coming | None:
    return answer[1] if answer is not None and answer[0] == date else None


class GroupPatch(Value, frozen=True, omit_defaults=True):
    """One entry of the log. Each part is by number, and the next free number adds one."""

    head: GroupHead | None = None
    members: tuple[tuple[int, Member], ...] = ()
    evenings: tuple[tuple[int, Evening], ...] = ()
    entries: tuple[tuple[int, BookedEntry], ...] = ()
    # For evenings of which only `stamp` and `last_at` have changed.
    stamps: tuple[tuple[int, bytes | None, int], ...] = ()
    has_texts: bool = False

    @property
    def is_visible(self) -> bool:
        return bool(self.head or self.members or self.evenings or self.entries or self.has_texts)


def patched(group: Group, patch: GroupPatch) -> Group:
    stamped = [
        (number, replace(group.evenings[number], stamp=stamp, last_at=at))
        for number, stamp, at in patch.stamps
    ]
    return Group(
        group.id,
        patch.head or group.head,
        _with(group.members, patch.members),
        _with(group.evenings, (*patch.evenings, *stamped)),
        _with(group.entries, patch.entries),
        group.revision + patch.is_visible,
    )


def _with(items: tuple[Item, ...], changed: tuple[tuple[int, Item], ...]) -> tuple[Item, ...]:
    if not changed:
        return items
    result = list(items)
    for number, item in changed:
        result[number : number + 1] = [item]
    return tuple(result)
