"""What a member, or someone who is invited, is shown of a group."""

from collections.abc import Sequence

from msgspec.structs import replace

from vorhand.groups import members
from vorhand.groups.bookings import parties_to
from vorhand.groups.draft import Texts, details_in, evening_numbered, name_in
from vorhand.groups.evenings import last_seated
from vorhand.groups.figures import winners_of
from vorhand.groups.ledger import GroupAccounts
from vorhand.groups.state import CALL_LINK, GROUP_NAME, Group, answer_for, note_key
from vorhand_protocol.errors import NoSuchTable, Refused
from vorhand_protocol.group import EveningLine, FreeName, GroupView, MemberLine, NextDate
from vorhand_protocol.group_figures import EveningResult, LedgerEntry
from vorhand_protocol.group_messages import GroupInvitation

LATEST = 10


def view_of(
    group: Group,
    texts: Texts,
    viewer: int,
    accounts: GroupAccounts,
    now: int,
    date: NextDate | None,
) -> GroupView:
    """The evenings' titles are left empty, since they are stored in the rooms."""
    head = group.head
    shown = evenings_shown(group, now)
    latest = [n for at, n in enumerate(shown) if at < LATEST or group.evenings[n].is_on(now)]
    return GroupView(
        group.id,
        group.revision,
        texts.get(GROUP_NAME, ""),
        viewer,
        group.members[viewer].is_keeper,
        head.settings,
        texts.get(CALL_LINK, ""),
        member_lines(group, texts, viewer, date.at if date else None),
        date,
        evening_lines(group, latest[: 10 * LATEST], now),
        len(group.evenings),
        tuple(sorted({each.year for each in group.evenings if each.counts}, reverse=True)),
        last_seated(group),
        accounts.between[viewer],
        accounts.with_kitty[viewer],
        head.invitation,
        group.members[viewer].link,
        head.calendar_key,
        len(group.entries),
    )


def member_lines(
    group: Group, texts: Texts, viewer: int, date: int | None = None
) -> tuple[MemberLine, ...]:
    devices, lines = members.devices_by_person(group), []
    for number, member in enumerate(group.members):
        if member.status == "forgotten":
            continue
        details, person = details_in(texts, number), group.person(number)
        if not members.sees_pass_number(group, viewer, person):
            details = replace(details, pass_number="")
        is_merged = person != number
        line = MemberLine(
            number,
            name_in(texts, number),
            "merged" if is_merged else member.status,
            member.is_keeper and not is_merged,
            len(devices.get(number, ())),
            details,
            person if is_merged else None,
            None if is_merged else answer_for(member.answer, date),
        )
        lines.append(line)
    return tuple(lines)


def invitation_for(group: Group, texts: Texts, key: str | None, request_id: str) -> GroupInvitation:
    personal = members.holder_of_link(group, key)
    if personal is None and not members.is_same_key(key, group.head.invitation):
        raise Refused(NoSuchTable())
    free = members.free_members(group, texts) if personal is None else []
    return GroupInvitation(
        request_id,
        texts.get(GROUP_NAME, ""),
        sum(member.status == "member" for _, member in members.persons_in(group)),
        None if personal is None else FreeName(personal, name_in(texts, personal)),
        tuple(FreeName(number, name_in(texts, number)) for number in free),
    )


def evenings_shown(
    group: Group, now: int, year: int | None = None, person: int | None = None
) -> list[int]:
    """Newest first. An evening without a game is shown only while it is under way."""
    parts = set() if person is None else set(group.parts_of(person))
    numbers = [
        number
        for number, each in enumerate(group.evenings)
        if (each.counts or each.is_on(now)) and (year is None or each.year == year)
        if person is None or not parts.isdisjoint(each.results.members[: len(each.results.totals)])
    ]
    return sorted(numbers, key=lambda number: group.evenings[number].day)[::-1]


def evening_lines(group: Group, numbers: Sequence[int], now: int) -> tuple[EveningLine, ...]:
    persons = group.persons()
    return tuple(
        EveningLine(
            number,
            each.kind,
            each.source,
            each.series,
            each.day,
            "",
            len(each.results.totals),
            winners_of(each.results, persons),
            each.is_on(now),
            each.is_corrected,
            each.stamp == b"",
            each.week is not None,
        )
        for number, each in ((number, group.evenings[number]) for number in numbers)
    )


def results_of(group: Group, number: int) -> tuple[EveningResult, ...]:
    evening = evening_numbered(group, number)
    results, fee = evening.results, evening.money.lost_game_fee
    return tuple(
        EveningResult(
            results.players[at],
            None if member is None else group.person(member),
            results.ranks[at],
            results.totals[at],
            results.won[at],
            results.lost[at],
            results.cents[at] if results.cents else 0,
            results.settled[at] if results.settled else 0,
            fee * results.lost[at],
        )
        for at, member in enumerate(results.members[: len(results.totals)])
    )


def entries_shown(group: Group, person: int | None) -> list[int]:
    """The newest first, by the day of what was booked."""
    entries = group.entries
    days = {
        number: next(each.day for each in reversed(entry.versions) if each)
        for number, entry in enumerate(entries)
        if person is None or person in parties_to(entry, group)
    }
    return sorted(days, key=days.__getitem__)[::-1]


def entry_line(group: Group, texts: Texts, number: int) -> LedgerEntry:
    entry = group.entries[number]
    *earlier, booking = entry.versions
    corrected_by = None if entry.corrected_by is None else group.person(entry.corrected_by)
    note = texts.get(note_key(number), "")
    return LedgerEntry(number, booking, note, group.person(entry.by), tuple(earlier), corrected_by)
