"""Who has entered: by invitation, from a list or by a personal link, and checking in."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

from vorhand.tournaments.draft import Draft, require
from vorhand.tournaments.names import name_key, shown_names
from vorhand.tournaments.patches import SetEntrant
from vorhand.tournaments.state import Entrant, Room, entrant_key
from vorhand.tournaments.teams import Roster
from vorhand_protocol.room import MAX_ENTRANTS, EntrantStatus, ListEntry
from vorhand_protocol.room_moves import Join


def join(draft: Draft, move: Join, *, is_invited: bool) -> None:
    room, entry = draft.room, ListEntry(move.name, move.team)
    own = room.entrant_of(draft.by)
    require(own is not None or is_invited, "not_invited")
    require(own is not None or room.phase != "finished", "wrong_phase")
    if own is not None and not room.may_return(own):
        # From the start on, only a director changes a name, for all to see.
        require(room.phase == "entry", "already_entered")
        edit(draft, own, entry)
    elif (listed := _listed_as(draft, move) if is_invited else None) is not None:
        _take_entry(draft, listed, is_logged=bool(room.series))
        if room.entrants[listed].team is None and not room.series:
            edit(draft, listed, entry, only="team")
    elif own is not None:
        require(room.phase != "finished", "wrong_phase")
        edit(draft, own, entry)
        _enter_again(draft, own, Roster(draft).add_to(draft.entrant(own).team))
    else:
        enrol(draft, [entry], draft.by)


def enrol(draft: Draft, entries: Sequence[ListEntry], identity: str | None = None) -> None:
    """Whom a director enters again gets their old entry back, with its link and its device."""
    require(draft.room.phase != "finished", "wrong_phase")
    roster, status = Roster(draft), _first_status(draft.room)
    returning: dict[tuple[str, ...], list[int]] = defaultdict(list)
    for number in _never_seated_and_gone(draft.room) if identity is None else ():
        returning[name_key(draft.text(entrant_key(number)))].append(number)
    with _telling_tables_of_names(draft):
        for entry in entries:
            team = roster.add_to(roster.number_of(entry.team))
            if known := returning[name_key(entry.name)]:
                _enter_again(draft, number := known.pop(0), team)
            else:
                require((number := len(draft.room.entrants)) < MAX_ENTRANTS, "room_full")
                draft.add(SetEntrant(number, Entrant(identity, status, team)))
            draft.texts[entrant_key(number)] = entry.name


def not_yet_entered(draft: Draft, entries: Sequence[ListEntry]) -> list[ListEntry]:
    """So a list can be sent again. Two of one name are two people, as often as it lists them."""
    numbers = set(range(len(draft.room.entrants))) - set(_never_seated_and_gone(draft.room))
    known = Counter(name_key(draft.text(entrant_key(number))) for number in numbers)
    new = []
    for entry in entries:
        known[key := name_key(entry.name)] -= 1
        if known[key] < 0:
            new.append(entry)
    return new


def edit(
    draft: Draft, number: int, entry: ListEntry, only: Literal["name", "team"] | None = None
) -> None:
    """A correction: unlike in a transfer, what was scored for the old team goes to the new."""
    entrant, roster = draft.entrant(number), Roster(draft)
    if only != "name" and (team := roster.number_of(entry.team)) != entrant.team:
        draft.set_entrant(number, team=team if entrant.status == "removed" else roster.add_to(team))
    if only != "team" and draft.text(entrant_key(number)) != entry.name:
        with _telling_tables_of_names(draft):
            draft.texts[entrant_key(number)] = entry.name


def claim(draft: Draft, key_digest: str) -> None:
    """Whoever brings a personal link is that entrant from now on."""
    entrants = draft.room.entrants
    number = next(n for n, each in enumerate(entrants) if each.key_digest == key_digest)
    if entrants[number].identity != draft.by:
        _take_entry(draft, number, is_logged=entrants[number].identity is not None)


def check_in(draft: Draft, number: int, *, present: bool) -> None:
    status, has_begun = draft.entrant(number).status, bool(draft.room.series)
    require(status != "removed" and draft.room.phase != "finished", "wrong_phase")
    if not present:
        # Nobody sits out a series to keep a lead.
        require(not has_begun or status != "present", "wrong_phase")
        draft.set_entrant(number, status="entered")
    elif status == "entered":
        draft.set_entrant(number, status="late" if has_begun else "present")


def is_free_to_take(entrant: Entrant) -> bool:
    return entrant.identity is None and entrant.status != "removed"


def _listed_as(draft: Draft, move: Join) -> int | None:
    if move.entrant is not None:
        require(is_free_to_take(draft.entrant(move.entrant)), "no_such_entrant")
        return move.entrant
    key = name_key(move.name)
    for number, entrant in enumerate(() if move.namesake else draft.room.entrants):
        if is_free_to_take(entrant) and name_key(draft.text(entrant_key(number))) == key:
            return number
    return None


def _take_entry(draft: Draft, number: int, *, is_logged: bool) -> None:
    if (own := draft.room.entrant_of(draft.by)) is not None:
        require(draft.room.may_return(own), "already_entered")
        draft.set_entrant(own, identity=None)
        # Without its identity, nobody could have this name erased later.
        with _telling_tables_of_names(draft):
            draft.texts[entrant_key(own)] = ""
    if is_logged:
        draft.log("changed_device", entrant=number)
    draft.set_entrant(number, identity=draft.by)
    if draft.entrant(number).status == "entered" and draft.room.phase != "finished":
        check_in(draft, number, present=True)
    draft.tell_table_of(number)


def _enter_again(draft: Draft, number: int, team: int | None) -> None:
    draft.set_entrant(number, status=_first_status(draft.room), team=team)


def _first_status(room: Room) -> EntrantStatus:
    if room.series:
        return "late"
    return "entered" if room.settings.check_in else "present"


def _never_seated_and_gone(room: Room) -> list[int]:
    seated = {e for series in room.series for at in series.sittings for e in at.lineup.players}
    return [n for n, e in enumerate(room.entrants) if e.status == "removed" and n not in seated]


@contextmanager
def _telling_tables_of_names(draft: Draft) -> Iterator[None]:
    """One new name can renumber its namesakes, at any table."""
    if draft.room.phase != "playing":
        yield
        return
    before = shown_names(draft.room, {**draft.names, **draft.texts})
    yield
    after = shown_names(draft.room, {**draft.names, **draft.texts})
    for number, name in enumerate(before):
        if name != after[number]:
            draft.tell_table_of(number)
