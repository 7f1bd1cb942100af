"""Removing troublemakers from a room: one at a time, or a flood of false entries at once."""

from vorhand.tournaments import changeovers, entering, links, lists
from vorhand.tournaments.draft import RoomDraft, require
from vorhand.tournaments.state import Room


def shut_out(draft: RoomDraft, number: int) -> None:
    """Also replaces the invitation, or they could enter again with a new secret."""
    require(not draft.entrant(number).shut_out, "no_such_entrant")
    _remove_for_good(draft, number)
    links.replace_invitation(draft)


def to_be_cleared(room: Room, since: int, *, same_address: bool) -> list[int]:
    first = room.entrants[since].arrival if since < len(room.entrants) else None
    if first is None:
        return []
    spared = _who_has_played(room)
    return [
        number
        for number, entrant in enumerate(room.entrants)
        if (arrival := entrant.arrival) is not None
        and arrival.revision >= first.revision
        and (not same_address or arrival.network == first.network)
        and not entrant.paid
        and number not in spared
    ]


def clear(draft: RoomDraft, since: int, *, same_address: bool) -> None:
    require(draft.room.phase != "finished", "wrong_phase")
    cleared = to_be_cleared(draft.room, since, same_address=same_address)
    require(cleared, "no_such_entrant")
    seated = draft.room.ever_seated()
    for number in cleared:
        if (arrival := draft.entrant(number).arrival) and arrival.took_listed_entry:
            entering.give_back(draft, number, was_seated=number in seated)
            draft.set_entrant(number, changes=0)
            continue
        _remove_for_good(draft, number, is_seated=number in seated)
        draft.set_entrant(number, arrival=None)
        if number not in seated:
            entering.forget(draft, number)
            draft.set_entrant(number, team=None)
    _close_deserted_lists(draft)
    links.replace_invitation(draft)
    draft.log("cleared", count=len(cleared))


def _remove_for_good(draft: RoomDraft, number: int, *, is_seated: bool = True) -> None:
    if is_seated and draft.entrant(number).status != "removed":
        changeovers.remove(draft, number)
    used = links.with_link_used(draft.entrant(number))
    draft.set_entrant(number, status="removed", shut_out=True, link=used)


def _who_has_played(room: Room) -> set[int]:
    played: set[int] = set()
    for sitting in (at for series in room.series for at in series.sittings):
        played.update(sitting.lineup.players if sitting.closing.paper else ())
        for game in sitting.games:
            played.update(e for seat, e in enumerate(game.seated) if seat not in game.absent)
    return played


def _close_deserted_lists(draft: RoomDraft) -> None:
    """Closes real-cards lists whose players are all removed, to spare confirming each by hand."""
    room = draft.room
    for table, sitting in enumerate(room.series[-1].sittings if room.phase == "playing" else (), 1):
        is_deserted = all(room.entrants[e].status == "removed" for e in sitting.lineup.seats)
        if is_deserted and not room.is_online and not sitting.closing.finished:
            lists.close_as_it_stands(draft, len(room.series), table)
