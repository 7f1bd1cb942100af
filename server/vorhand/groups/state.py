"""The state of a group. It is stored in checkpoints: new fields go last, with defaults."""

from typing import Literal, TypeVar

from msgspec.structs import replace

from vorhand_protocol.base import Value
from vorhand_protocol.group import Coming, EveningKind, GroupSettings, MoneyTerms, Repeat
from vorhand_protocol.group_moves import Booking

Item = TypeVar("Item")
# What people typed lives outside the log, under these keys.
GROUP_NAME, CALL_LINK, PLACE, MOVED_PLACE = "group", "call", "place", "moved place"
# How long an evening counts as under way ("on"), and how long a past date is still shown.
EVENING_MS = 12 * 3_600_000
BY_DEVICE, BY_KEEPER = 0, -1


def member_name_key(member: int) -> str:
    return f"member:{member}"


def former_name_key(member: int) -> str:
    return f"formerly:{member}"


def details_key(member: int) -> str:
    return f"details:{member}"


def note_key(entry: int) -> str:
    return f"note:{entry}"


# A "forgotten" member left without a result or ledger entry. Only their number stays taken.
Status = Literal["member", "guest", "former", "forgotten"]


class BeforeMerge(Value, frozen=True):
    """The state of the merge's target before the merge, kept for undoing it."""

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
    # Identities that played as this guest, or were this former member's. They grant no access.
    seen_as: tuple[str, ...] = ()
    is_keeper: bool = False
    # Evenings and entries keep this member's own number, so that a merge can be undone.
    merged_into: int | None = None
    before_merge: BeforeMerge | None = None
    # The personal key, until it is used.
    link: str | None = None
    link_by: int | None = None
    # Claimed with the invitation, which proves no identity, so the pass number is hidden from them.
    is_claimed: bool = False
    added_by: int | None = None
    # Removed by a keeper, so the invitation does not bring them back.
    shut_out: bool = False
    # The date that they answered for, and the answer.
    answer: tuple[int, Coming] | None = None
    # Checksums of an erased member's identities, to match them in evenings that are read later.
    erased_marks: tuple[int, ...] = ()


class Results(Value, frozen=True, array_like=True):
    """One evening's figures. Each field is by player, since lists of numbers load fastest.

    Those who played come first. The others are only on the list, perhaps with money from an earlier
    evening, and have no `ranks`, `totals` and so on.
    Without money, the last three fields are empty.
    """

    players: tuple[int, ...] = ()
    members: tuple[int | None, ...] = ()
    # A checksum of the matched name, to notice a correction; otherwise BY_DEVICE or BY_KEEPER.
    name_marks: tuple[int, ...] = ()
    ranks: tuple[int | None, ...] = ()
    totals: tuple[int, ...] = ()
    won: tuple[int, ...] = ()
    lost: tuple[int, ...] = ()
    best_games: tuple[int, ...] = ()
    cents: tuple[int, ...] = ()
    # Marked as paid at the table or on the sheet.
    settled: tuple[int, ...] = ()
    # Unpaid balances from earlier evenings of this list that are not in the group.
    brought: tuple[int, ...] = ()


class Evening(Value, frozen=True, array_like=True):
    """One list in a group. Its source is a table's series, a sheet or a tournament."""

    kind: EveningKind
    source: str
    series: int
    day: str
    money: MoneyTerms
    last_at: int
    results: Results = Results()
    # The id of the source's last log entry that `results` cover. Empty once the source is gone.
    stamp: bytes | None = None
    # Whether `day` was set explicitly. If not, `day` becomes the day of the first game.
    is_day_given: bool = False
    is_over: bool = False
    is_corrected: bool = False
    is_removed: bool = False
    # Whether the list's previous evening is not in the group, so that `Results.brought` counts.
    opens_run: bool = False
    started_by: int | None = None
    # The members who sit at a sheet, clockwise.
    seated: tuple[int, ...] = ()
    # If the evening is a week's deals, the Monday of that week.
    week: str | None = None
    # When the list's first evening was added to the group. 0 if the group itself started the list.
    added_at: int = 0
    # Scored by the duplicate comparison, as a week's deals are.
    has_same_deals: bool = False
    # Checksums of `Reading.directors`, so that a departure need not load every finished room.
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
        """Whether it is under way. A room has no time limit, since it may open weeks ahead."""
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
    # Repeated dates keep the same local time in this zone.
    time_zone: str
    # The latest date that was called off or moved, and the time that it was moved to.
    skipped: int = 0
    moved: int | None = None


class Departed(Value, frozen=True):
    """Devices that have gone, or are no longer a keeper's, but may still have rights in sources."""

    # The group's revision before the latest of these changes, and the device that made the change.
    revision: int
    by: str
    is_removal: bool
    gone: tuple[str, ...]
    demoted: tuple[str, ...]


class GroupHead(Value, frozen=True):
    settings: GroupSettings
    # Stored unhashed, since every member is shown these keys.
    invitation: str
    calendar_key: str
    dates: Dates | None = None
    # How often the date has been set. Calendars use it to tell which version is newer.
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
        """The persons with this identity, including guests and former members."""
        known = (n for n, m in enumerate(self.members) if identity in (*m.devices, *m.seen_as))
        return set(map(self.person, known))

    def counted(
        self, year: int | None = None, *, with_same_deals: bool = False
    ) -> list[tuple[int, Evening]]:
        """The evenings with results and their numbers, in the order in which they were played.

        Evenings with shared deals are left out by default: their scores near 0 spoil averages.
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
    """One entry of the log. Items are replaced by number; the next free number appends one."""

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
