"""Judges a move in a group, and drafts what it changes."""

from typing import assert_never

from msgspec.structs import asdict, replace

from vorhand.groups import bookings, evenings, members, merging
from vorhand.groups.departures import note_departure
from vorhand.groups.draft import GroupDraft, require
from vorhand.groups.state import CALL_LINK, EVENING_MS, GROUP_NAME, MOVED_PLACE, PLACE, Dates
from vorhand.skat.house.presets import check_rules
from vorhand_protocol import group_moves as moves
from vorhand_protocol.errors import Refused, Stale
from vorhand_protocol.group import GroupSettings
from vorhand_protocol.sheet import SheetOptions


def decide(
    draft: GroupDraft, move: moves.GroupMove, new_keys: tuple[str, str], date: int | None
) -> None:
    """`new_keys` are a random invitation and calendar key. `date` is the group's next date."""
    match move:
        case moves.ChangeGroup():
            _change(draft, move)
        case moves.ReplaceInvitation():
            draft.require_keeper()
            draft.set_head(invitation=new_keys[0], calendar_key=new_keys[1])
        case moves.AssignPlayer():
            evenings.assign(draft, move)
        case moves.EditEvening():
            evenings.edit(draft, move)
        case moves.RemoveEvening():
            evenings.remove(draft, move.evening)
        case moves.Book():
            bookings.book(draft, move)
        case moves.CorrectBooking():
            bookings.correct(draft, move)
        case moves.SetDate():
            _set_date(draft, move, date)
        case moves.SayComing():
            _say_coming(draft, move, date)
        case _:
            before = draft.group
            _decide_on_member(draft, move)
            require(members.has_keeper(draft.group), "last_keeper")
            departure = note_departure(before, draft)
            # New keys keep a removed member from returning under another name. A leaver may.
            if departure and departure.is_removal and draft.by not in departure.gone:
                draft.set_head(invitation=new_keys[0], calendar_key=new_keys[1])


def _decide_on_member(draft: GroupDraft, move: moves.MemberMove) -> None:
    match move:
        case moves.AddMember():
            members.add(draft, move)
        case moves.EditMember():
            members.edit(draft, move)
        case moves.RemoveMember():
            members.remove(draft, move.member)
        case moves.AdmitMember():
            members.admit(draft, move.member)
        case moves.UnlinkMember():
            members.unlink(draft, move.member)
        case moves.MergeMembers():
            merging.merge(draft, move.member, move.into)
        case moves.UnmergeMember():
            merging.unmerge(draft, move.member)
        case moves.SplitMember():
            evenings.split(draft, move)
        case _:
            assert_never(move)


def with_usual(settings: GroupSettings, usual: SheetOptions) -> GroupSettings:
    """The next table, sheet and room get these rules, and the first two the stake."""
    check_rules(usual.rules)
    fits_room = settings.room.format == "classic" or not usual.rules.bock
    room = replace(settings.room, rules=usual.rules) if fits_room else settings.room
    table = replace(settings.table, **asdict(usual))
    return replace(settings, usual=usual, table=table, sheet=usual, room=room)


def _change(draft: GroupDraft, move: moves.ChangeGroup) -> None:
    draft.require_keeper()
    texts = {GROUP_NAME: move.name, CALL_LINK: move.call_link}
    draft.texts |= {key: text for key, text in texts.items() if text is not None}
    settings = draft.group.head.settings
    if move.usual not in (None, settings.usual):
        draft.set_head(settings=with_usual(settings, move.usual or settings.usual))
    given = {
        "money": move.money,
        "ranking": move.ranking,
        "time_zone": move.time_zone,
        "weekly": move.weekly,
    }
    draft.set_settings(**{field: value for field, value in given.items() if value is not None})
    if move.time_zone and (dates := draft.group.head.dates):
        draft.set_head(dates=replace(dates, time_zone=move.time_zone))
    for number, evening in enumerate(draft.group.evenings if move.money else ()):
        has_begun = evening.results.totals or evening.is_over or any(evening.results.settled)
        if not has_begun and evening.money == settings.money:
            draft.set_evening(number, money=move.money)


def _set_date(draft: GroupDraft, move: moves.SetDate, date: int | None) -> None:
    draft.require_keeper()
    require(move.at is None or draft.now < move.at + EVENING_MS, "date_is_past")
    head, place = draft.group.head, "" if move.at is None else move.place
    if move.instead_of is None:
        dates = None if move.at is None else Dates(move.at, move.repeat, head.settings.time_zone)
        draft.texts |= {PLACE: place, MOVED_PLACE: ""}
    elif head.dates and head.dates.repeat and move.instead_of == date:
        skipped = max(head.dates.skipped, move.instead_of)
        # A moved date is moved again, or the skipped date is held after all.
        if move.at and (date == head.dates.moved or move.at == head.dates.skipped):
            skipped = head.dates.skipped
        dates = replace(head.dates, skipped=skipped, moved=move.at)
        draft.texts[MOVED_PLACE] = place
    else:
        # Otherwise two keepers who call off the same date would call off two dates.
        raise Refused(Stale())
    draft.set_head(dates=dates, dates_set=head.dates_set + 1)
    # Clear the answers, or they would count again if the old time were set again.
    for number, member in enumerate(draft.group.members if move.at != date else ()):
        if member.answer:
            draft.set_member(number, answer=None)


def _say_coming(draft: GroupDraft, move: moves.SayComing, date: int | None) -> None:
    person = draft.me if move.member is None else draft.own_or_as_keeper(move.member)
    if move.at != date:
        raise Refused(Stale())
    draft.set_member(person, answer=move.coming and (move.at, move.coming))
