"""Who has entered: by invitation, from a list or by a personal link, and checking in."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal, NamedTuple

from msgspec.structs import replace

from vorhand.tournaments import devices, links, tries
from vorhand.tournaments.club_details import completed, correct_details, details_in, set_details
from vorhand.tournaments.draft import RoomDraft, require
from vorhand.tournaments.known_entrants import entrants_meant
from vorhand.tournaments.links import Key, KeyAccess
from vorhand.tournaments.names import name_key, shown_names
from vorhand.tournaments.patches import SetEntrant
from vorhand.tournaments.state import (
    Arrival,
    CountsFor,
    Entrant,
    PersonalLink,
    Room,
    entrant_key,
    text_key,
)
from vorhand.tournaments.teams import Roster
from vorhand_protocol.club import NO_DETAILS
from vorhand_protocol.errors import NoSuchTable, Refused
from vorhand_protocol.room import MAX_ENTRANTS, EntrantStatus, ListEntry
from vorhand_protocol.room_moves import Join

# Entries by invitation from one network address. A whole hall may share an address, but one person
# must not be able to fill the room.
MAX_FROM_ONE_ADDRESS = MAX_ENTRANTS // 2
# Lower for the deals of the day, which have no director to remove a flood of entries.
MAX_DAILY_FROM_ONE_ADDRESS = 100


def join(draft: RoomDraft, move: Join, access: KeyAccess) -> None:
    room, entry = draft.room, ListEntry(move.name, move.team)
    own, is_invited = room.entrant_of(draft.by), access.may_join or draft.is_director
    is_invited |= access.is_public and not (own is not None and room.entrants[own].shut_out)
    require(is_invited or (own is not None and not room.entrants[own].shut_out), "not_invited")
    if own is not None and not room.may_return(own):
        # Once play has begun, only a director may change a name, and the change is logged.
        require(room.phase == "entry", "already_entered")
        _edit_own(draft, own, entry)
        devices.note_who_plays(draft, move)
        if draft.patch():
            draft.count_own_change(own)
        return
    require(room.phase != "finished" and not tries.is_too_late(room, draft.now), "wrong_phase")
    tries.require_no_other_try(draft, own)
    if is_invited and (listed := _listed_as(draft, move)) is not None:
        _take_listed_entry(draft, listed, _arrival(draft, access, own, took_listed_entry=True))
        if room.entrants[listed].team is None and not room.series:
            edit(draft, listed, entry, only="team")
    elif own is not None:
        draft.count_own_change(own)
        _edit_own(draft, own, entry)
        _enter_again(draft, own, Roster(draft).add_to(draft.entrant(own).team))
        if room.entrants[own].shut_out and room.entrants[own].arrival is None:
            draft.set_entrant(own, arrival=_arrival(draft, access, own))
    else:
        arrival, [number] = _arrival(draft, access, own), enrol(draft, [entry], draft.by)
        draft.set_entrant(number, arrival=arrival)
    devices.note_who_plays(draft, move)


def enrol(draft: RoomDraft, entries: Sequence[ListEntry], identity: str | None = None) -> list[int]:
    """Adds entrants. One whom a director enters again gets their old entry, link and device."""
    require(draft.room.phase != "finished", "wrong_phase")
    roster, status, details = Roster(draft), _first_status(draft.room), {}
    gone = _never_seated_and_gone(draft.room) if identity is None else ()
    returning = entrants_meant(draft, entries, [n for n in gone if not draft.entrant(n).shut_out])
    reserved = set(returning.values())
    free, added = (number for number in _free_numbers(draft) if number not in reserved), []
    with _resending_changed_names(draft):
        for index, entry in enumerate(entries):
            team = roster.add_to(roster.number_of(entry.team))
            if (number := returning.get(index)) is not None:
                _enter_again(draft, number, team)
                details[number] = completed(entry.details, details_in(draft, number))
            else:
                added.append(_entered(draft, number := next(free), Entrant(identity, status, team)))
                details[number] = entry.details
            draft.texts[entrant_key(number)] = entry.name
        draft.add(*added)
    set_details(draft, details)
    _forget_former_holders(draft, set(details))
    return list(details)


class ListTaken(NamedTuple):
    added: int
    skipped: int
    # Of those skipped, how many got details that they lacked.
    completed: int


def take_list(draft: RoomDraft, entries: Sequence[ListEntry]) -> ListTaken:
    """Enters those who are not yet in the room, so a list can be sent twice."""
    meant = already_entered(draft, entries)
    fuller = {}
    for index, number in meant.items():
        known = details_in(draft, number)
        if (details := completed(known, entries[index].details)) != known:
            fuller[number] = details
    enrol(draft, [entry for index, entry in enumerate(entries) if index not in meant])
    correct_details(draft, fuller)
    return ListTaken(len(entries) - len(meant), len(meant), len(fuller))


def already_entered(draft: RoomDraft, entries: Sequence[ListEntry]) -> dict[int, int]:
    """Maps the index of each entry that is in the room already to its entrant number."""
    gone = set(_never_seated_and_gone(draft.room))
    everyone = sorted(range(len(draft.room.entrants)), key=gone.__contains__)
    return {i: n for i, n in entrants_meant(draft, entries, everyone).items() if n not in gone}


def forget(draft: RoomDraft, number: int) -> None:
    """Erases the name and the details of someone who was never seated."""
    draft.texts[entrant_key(number)] = ""
    set_details(draft, {number: NO_DETAILS})


def edit(
    draft: RoomDraft, number: int, entry: ListEntry, only: Literal["name", "team"] | None = None
) -> None:
    """Corrects an entry. Unlike in `transfer`, points scored for the old team go to the new."""
    entrant, roster = draft.entrant(number), Roster(draft)
    if only != "name" and (team := roster.number_of(entry.team)) != entrant.team:
        draft.set_entrant(number, team=team if entrant.status == "removed" else roster.add_to(team))
    if only != "team" and draft.text(entrant_key(number)) != entry.name:
        with _resending_changed_names(draft):
            draft.texts[entrant_key(number)] = entry.name


def claim(draft: RoomDraft, key: Key) -> None:
    """Whoever is the first to bring a personal link is that entrant from now on."""
    if (meant := links.entry_meant_by(draft.room, key)) is None:
        raise Refused(NoSuchTable())
    number, is_unused = meant
    if draft.entrant(number).identity != draft.by:
        require(not draft.room.head.closed, "closed")
        require(is_unused, "link_used")
        _take_entry(draft, number, is_own=False)


def enter_as_member(
    draft: RoomDraft, name: str, numbers: Collection[int], devices: Collection[str], *, enrols: bool
) -> None:
    """Gives the sender the entry of a group's member, who has one try for all their `devices`.

    A member has several `numbers` after a merge.
    """
    room = draft.room
    if not room.is_anytime or room.phase == "finished" or tries.is_too_late(room, draft.now):
        return
    theirs = [
        number
        for number, each in enumerate(room.entrants)
        if (each.member in numbers or each.identity in devices) and not room.may_return(number)
    ]
    if theirs and room.entrant_of(draft.by) is None:
        draft.count_own_change(theirs[0])
        former, persons = room.entrants[theirs[0]].identity, (CountsFor(1, draft.by),)
        draft.set_entrant(theirs[0], identity=draft.by, former_device=former, persons=persons)
        draft.resend_orders_for(theirs[0])
    elif enrols and room.entrant_of(draft.by) is None:
        join(draft, Join(name, who="me"), KeyAccess(may_join=True))
    for number in theirs:
        tries.note_seen_by(draft, number, draft.by)
    if (own := draft.room.entrant_of(draft.by)) is not None:
        draft.set_entrant(own, member=min(numbers))


def pass_to_account(draft: RoomDraft, heir: str, *, takes_along: bool) -> None:
    """Handles a guest's login as `heir`, so that the account does not get a second try."""
    room = draft.room
    if not room.is_anytime or room.phase == "finished":
        return
    for tried in tries.entries_tried(room).get(draft.by, ()):
        tries.note_seen_by(draft, tried, heir)
    number, own = room.entrant_of(draft.by), room.entrant_of(heir)
    if number is None or not takes_along:
        return
    if own is not None and not room.last_series_of(own):
        draft.set_entrant(own, status="removed")
        _leave_entry(draft, own)
    elif tries.entries_tried(room).get(heir, set()) - {number}:
        return
    draft.set_entrant(number, identity=heir, persons=(CountsFor(1, heir),))
    draft.resend_orders_for(number)


def give_back(draft: RoomDraft, number: int, *, was_seated: bool = False) -> None:
    """Restores a listed entry that the wrong person has taken to how the director entered it."""
    entrant = draft.entrant(number)
    devices.put_back_on_list(draft, number)
    if entrant.status == "removed" and not was_seated:
        _enter_again(draft, number, entrant.team if Roster(draft).has_room(entrant.team) else None)
    elif not draft.room.series:
        draft.set_entrant(number, status=_first_status(draft.room))


def check_in(draft: RoomDraft, number: int, *, present: bool) -> None:
    status, has_begun = draft.entrant(number).status, bool(draft.room.series)
    require(status != "removed" and draft.room.phase != "finished", "wrong_phase")
    if not present:
        # No checking out after the start, or a leader could sit out a series to keep the lead.
        require(not has_begun or status != "present", "wrong_phase")
        draft.set_entrant(number, status="entered")
    elif status == "entered":
        draft.set_entrant(number, status="late" if has_begun else "present")


def is_free_to_take(entrant: Entrant) -> bool:
    return entrant.identity is None and entrant.status != "removed"


def _listed_as(draft: RoomDraft, move: Join) -> int | None:
    if move.entrant is not None:
        require(is_free_to_take(draft.entrant(move.entrant)), "no_such_entrant")
        return move.entrant
    key = name_key(move.name)
    for number, entrant in enumerate(() if move.namesake else draft.room.entrants):
        if is_free_to_take(entrant) and name_key(draft.text(entrant_key(number))) == key:
            return number
    return None


def _edit_own(draft: RoomDraft, number: int, entry: ListEntry) -> None:
    """A listed name cannot be changed, or whoever took the entry could spoil it for its owner."""
    arrival = draft.entrant(number).arrival
    edit(draft, number, entry, "team" if arrival and arrival.took_listed_entry else None)


def _arrival(
    draft: RoomDraft, access: KeyAccess, own: int | None, *, took_listed_entry: bool = False
) -> Arrival | None:
    """Enforces the limit per address. Those who withdrew count until a director clears them."""
    if draft.is_director:
        return None
    room, network = draft.room, draft.room.network_of(access.address)
    alike = sum(
        bool(each.arrival and each.arrival.network == network) and number != own
        for number, each in enumerate(room.entrants)
    )
    most = MAX_DAILY_FROM_ONE_ADDRESS if room.head.is_daily else MAX_FROM_ONE_ADDRESS
    require(network is None or alike < most, "too_many_from_address")
    return Arrival(room.revision, network, took_listed_entry)


def _take_listed_entry(draft: RoomDraft, number: int, arrival: Arrival | None) -> None:
    if (own := draft.room.entrant_of(draft.by)) is not None:
        # Taking another entry counts as a change, or one device could take entries without limit.
        draft.count_own_change(own)
        draft.set_entrant(number, changes=draft.entrant(own).changes)
    _take_entry(draft, number, is_own=True)
    draft.set_entrant(number, arrival=arrival)


def _take_entry(draft: RoomDraft, number: int, *, is_own: bool) -> None:
    if (own := draft.room.entrant_of(draft.by)) is not None:
        require(draft.room.may_return(own), "already_entered")
        _leave_entry(draft, own)
    if draft.by not in draft.entrant(number).tried_by:
        tries.require_no_other_try(draft, number)
    devices.log_claim(draft, number)
    devices.give_to_sender(draft, number, is_own=is_own)
    if draft.entrant(number).status == "entered" and draft.room.phase != "finished":
        check_in(draft, number, present=True)


def _leave_entry(draft: RoomDraft, number: int) -> None:
    entrant = draft.entrant(number)
    if entrant.arrival and entrant.arrival.took_listed_entry:
        give_back(draft, number)
        return
    draft.set_entrant(number, identity=None, persons=(), link=links.with_link_used(entrant))
    # Erase the name now: with the identity gone, its owner could not have it erased later.
    with _resending_changed_names(draft):
        forget(draft, number)


def _free_numbers(draft: RoomDraft) -> Iterator[int]:
    """Unused entrant numbers, and then those of people who left without ever being seated."""
    yield from range(len(draft.room.entrants), MAX_ENTRANTS)
    gone = _never_seated_and_gone(draft.room)
    for number in sorted(gone, key=lambda number: not draft.entrant(number).shut_out):
        if draft.entrant(number).status == "removed" and not draft.entrant(number).paid:
            yield number
    require(False, "room_full")


def _entered(draft: RoomDraft, number: int, entrant: Entrant) -> SetEntrant:
    room, identity = draft.room, entrant.identity
    link = PersonalLink(made_by=None if identity else "list")
    entrant = replace(entrant, link=link, persons=(CountsFor(1, identity),) if identity else ())
    if number < len(room.entrants):
        link = replace(link, number=links.link_of(room.entrants[number]).number + 1)
        entrant = replace(entrant, link=link, first_act=len(room.acts))
    return SetEntrant(number, entrant)


def _forget_former_holders(draft: RoomDraft, numbers: set[int]) -> None:
    """Erases logged reasons about these numbers' former holders, who can no longer ask for that."""
    for line, act in enumerate(draft.room.acts):
        is_former = act.entrant in numbers and line < draft.entrant(act.entrant).first_act
        if is_former and draft.text(text_key(line)):
            draft.texts[text_key(line)] = ""


def _enter_again(draft: RoomDraft, number: int, team: int | None) -> None:
    draft.set_entrant(number, status=_first_status(draft.room), team=team, shut_out=False)


def _first_status(room: Room) -> EntrantStatus:
    if room.series and not room.is_anytime:
        return "late"
    return "entered" if room.settings.check_in else "present"


def _never_seated_and_gone(room: Room) -> list[int]:
    seated = room.ever_seated()
    return [n for n, e in enumerate(room.entrants) if e.status == "removed" and n not in seated]


@contextmanager
def _resending_changed_names(draft: RoomDraft) -> Iterator[None]:
    """Tells every table at which a shown name changes: a new name can renumber its namesakes."""
    if draft.room.phase != "playing":
        yield
        return
    before = shown_names(draft.room, {**draft.names, **draft.texts})
    yield
    after = shown_names(draft.room, {**draft.names, **draft.texts})
    for number, name in enumerate(before):
        if name != after[number]:
            draft.resend_orders_for(number)
