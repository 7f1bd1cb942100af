"""Entering and correcting payments, debts, and the kitty's spending and income."""

from msgspec.structs import replace

from vorhand.groups.draft import GroupDraft, person_named, require
from vorhand.groups.state import BookedEntry, Group, note_key
from vorhand_protocol.errors import Refused, Stale
from vorhand_protocol.group import MAX_BOOKINGS
from vorhand_protocol.group_moves import Book, Booking, CorrectBooking

# Limits for members who are not keepers, so that one of them cannot fill the ledger.
MAX_OWN_ENTRIES = 1000
MAX_OWN_VERSIONS, MAX_VERSIONS = 5, 10


def book(draft: GroupDraft, move: Book) -> None:
    entries, me = draft.group.entries, draft.me
    _check(draft, move.booking)
    unseen = (each.versions[-1] for each in entries[move.entry :] if move.entry is not None)
    # Payer and payee may both enter a payment at the same moment.
    if any(it and replace(it, day=move.booking.day) == move.booking for it in unseen):
        raise Refused(Stale())
    is_within_own = draft.is_keeper or sum(each.by == me for each in entries) < MAX_OWN_ENTRIES
    require(is_within_own and len(entries) < MAX_BOOKINGS, "too_many_entries")
    draft.put_entry(len(entries), BookedEntry(me, (move.booking,), note_by=me))
    draft.texts[note_key(len(entries))] = move.note


def correct(draft: GroupDraft, move: CorrectBooking) -> None:
    require(move.entry < len(draft.group.entries), "no_such_entry")
    entry = draft.group.entries[move.entry]
    draft.own_or_as_keeper(entry.by)
    # Else a member could undo a keeper's correction.
    draft.own_or_as_keeper(entry.by if entry.corrected_by is None else entry.corrected_by)
    if move.version != len(entry.versions) - 1:
        raise Refused(Stale())
    if move.booking != entry.versions[-1]:
        if move.booking is not None:
            _check(draft, move.booking)
        # One version more for a cancellation, so that a keeper can always cancel an entry.
        most = MAX_VERSIONS + (move.booking is None) if draft.is_keeper else MAX_OWN_VERSIONS
        require(len(entry.versions) < most, "too_many_corrections")
        entry = replace(entry, versions=(*entry.versions, move.booking), corrected_by=draft.me)
    if move.note not in (None, draft.texts.get(note_key(move.entry), "")):
        entry = replace(entry, note_by=draft.me)
        draft.texts[note_key(move.entry)] = move.note or ""
    draft.put_entry(move.entry, entry)


def parties_to(entry: BookedEntry, group: Group) -> set[int]:
    """The persons whom any version of the entry names as payer or payee."""
    named = [member for it in entry.versions if it for member in (it.payer, it.payee)]
    return {group.person(member) for member in named if member is not None}


def _check(draft: GroupDraft, booking: Booking) -> None:
    parties = booking.payer, booking.payee
    payer, payee = (m if m is None else person_named(draft.group, m) for m in parties)
    is_possible = {"spending": payee is None, "income": payer is None and payee is None}
    require(is_possible.get(booking.kind, payer != payee), "bad_booking")
    if booking.kind in is_possible or payer is None or draft.me not in (payer, payee):
        draft.require_keeper()
