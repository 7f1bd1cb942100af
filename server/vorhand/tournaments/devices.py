"""Which device plays an entry, and whose rating and profile it counts for."""

from msgspec.structs import replace

from vorhand.tournaments import links, tries
from vorhand.tournaments.draft import RoomDraft, require
from vorhand.tournaments.state import CountsFor, Entrant, person_in
from vorhand_protocol.room_moves import Join


def _with_person(entrant: Entrant, identity: str | None, since: int) -> tuple[CountsFor, ...]:
    """Makes the entry count for `identity` from series `since` on, or always if it was nobody's."""
    earlier = tuple([each for each in entrant.counts_for if each.since < since])
    if not any(each.identity for each in earlier):
        # Not retroactive for a borrowed device: anyone can claim one, to pick their good series.
        first = since if entrant.is_on_borrowed_device else 1
        return (CountsFor(first, identity),) if identity else ()
    return earlier if earlier[-1].identity == identity else (*earlier, CountsFor(since, identity))


def this_is_me(draft: RoomDraft, number: int) -> None:
    room, entrant = draft.room, draft.entrant(number)
    # A series in play that already counts for someone stays theirs. Otherwise a player could keep a
    # bad series out of their rating by moving to another browser.
    is_spoken_for = person_in(entrant.counts_for, len(room.series)) is not None
    is_fixed = is_spoken_for or entrant.is_on_borrowed_device
    since = (len(room.series) if is_fixed else room.series_ended) + 1
    draft.set_entrant(number, persons=_with_person(entrant, draft.by, since), by_link=False)


def note_who_plays(draft: RoomDraft, move: Join) -> None:
    """Records whose device the sender says it is, on an entry that has no seat yet."""
    number = draft.room.entrant_of(draft.by)
    assert number is not None
    is_another = move.who == "another"
    if is_another or draft.entrant(number).is_on_borrowed_device:
        persons = () if is_another else (CountsFor(1, draft.by),)
        draft.set_entrant(number, persons=persons, is_on_borrowed_device=is_another)
    if (move.who == "me") != draft.entrant(number).is_owner_confirmed:
        draft.set_entrant(number, is_owner_confirmed=move.who == "me")


def log_claim(draft: RoomDraft, number: int) -> None:
    """Logs that a link takes the entry, or refuses a link that must not take it from its device."""
    room, entrant = draft.room, draft.entrant(number)
    link = links.link_of(entrant)
    if entrant.identity is None:
        draft.log("took_entry", entrant=number, is_needed=True)
    elif link.made_by == "director":
        draft.log("handed_over", entrant=number, by=link.director, is_needed=True)
    elif link.made_by == "list":
        # Directors know every link of format 1, so such a link must not reveal a hand in play.
        require(not room.is_online or room.table_in_play_of(number) is None, "link_used")
        draft.log("changed_device", entrant=number, is_needed=True)
    elif room.last_series_of(number):
        draft.log("changed_device", entrant=number, is_needed=True)


def give_to_sender(draft: RoomDraft, number: int, *, is_own: bool) -> None:
    entrant = draft.entrant(number)
    # Whoever moves by a link of their own is still the same person.
    moves_on = links.link_of(entrant).made_by == "entrant"
    persons = _with_person(entrant, draft.by if is_own else None, draft.room.series_ended + 1)
    draft.set_entrant(
        number,
        identity=draft.by,
        former_device=entrant.identity,
        link=links.with_link_used(entrant),
        persons=entrant.counts_for if moves_on else persons,
        arrival=entrant.arrival if moves_on else None,
        is_owner_confirmed=moves_on and entrant.is_owner_confirmed,
    )
    tries.note_seen_by(draft, number, draft.by)
    draft.resend_orders_for(number)


def put_back_on_list(draft: RoomDraft, number: int) -> None:
    """Undoes the taking of a listed entry, whose printed link is then good again."""
    entrant = draft.entrant(number)
    draft.set_entrant(
        number,
        identity=None,
        former_device=None,
        # Keep counting own links, or the next holder's new link would equal one already known.
        link=replace(links.with_link_used(entrant), made_by="list"),
        persons=(),
        arrival=None,
        shut_out=False,
        is_on_borrowed_device=False,
        is_owner_confirmed=False,
    )
    draft.resend_orders_for(number)
