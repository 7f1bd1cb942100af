"""A room's interface: who may make which move, and which function carries it out."""

from typing import assert_never

from vorhand.tournaments import (
    changeovers,
    chosen_seats,
    club_details,
    devices,
    directors,
    entering,
    links,
    lists,
    schedule,
    tries,
    troublemakers,
)
from vorhand.tournaments.draft import RoomDraft, require
from vorhand.tournaments.links import KeyAccess
from vorhand.tournaments.patches import SetDirectorsKey
from vorhand.tournaments.settings import change_settings
from vorhand_protocol import room_moves as moves
from vorhand_protocol.base import Value
from vorhand_protocol.room import ListEntry


class OutsideFacts(Value, frozen=True):
    """What some of the directors' moves need from outside the room."""

    # The hash of a new directors' key.
    new_digest: str = ""
    # Whether the operator has approved the room's opener.
    is_approved: bool = False
    # For a correction; see `lists.bocks_of`.
    dealt_bocks: tuple[int, ...] = ()
    request_id: str = ""


def decide(
    draft: RoomDraft, move: moves.RoomMove, access: KeyAccess, outside: OutsideFacts
) -> None:
    require(not draft.room.head.closed, "closed")
    require(not draft.room.is_anytime or isinstance(move, tries.MOVES), "wrong_format")
    own = draft.room.entrant_of(draft.by)
    match move:
        case moves.Join():
            entering.join(draft, move, access)
        case moves.CheckIn() if own is not None and move.entrant in (None, own):
            entering.check_in(draft, own, present=move.present)
            if not move.present and draft.patch():
                draft.count_own_change(own)
        case moves.BeginTry() if own is not None:
            tries.begin(draft, own)
        case moves.Retire() if own is not None:
            changeovers.remove(draft, own)
            if not draft.room.may_return(own):
                draft.log("retired", entrant=own, is_needed=True)
        case moves.ThisIsMe() if own is not None:
            devices.this_is_me(draft, own)
        case moves.ReplaceLink("personal", None) if own is not None:
            links.replace_own_link(draft, own)
        case moves.BecomeDirector():
            require(access.may_direct, "not_director")
            directors.become_director(draft, move.name)
        case moves.WriteGame():
            lists.write_game(draft, move, outside.dealt_bocks, outside.request_id)
        case moves.ConfirmList():
            lists.confirm_list(draft, move)
        case moves.CheckIn() if move.entrant is not None:
            require(draft.is_director, "not_director")
            entering.check_in(draft, move.entrant, present=move.present)
        case moves.CheckIn() | moves.BeginTry() | moves.Retire() | moves.ThisIsMe():
            require(False, "not_entered")
        case moves.ReplaceLink():
            _replace_link(draft, move, outside)
        case _:
            require(draft.is_director, "not_director")
            _directors_move(draft, move, outside)


def _replace_link(draft: RoomDraft, move: moves.ReplaceLink, outside: OutsideFacts) -> None:
    require(move != moves.ReplaceLink("personal"), "not_entered")
    require(draft.is_director, "not_director")
    if move.link == "directors":
        require(draft.room.is_chief(draft.by), "not_chief")
        draft.add(SetDirectorsKey(outside.new_digest))
        draft.log("directors_link_replaced")
    elif move.link == "invitation":
        links.replace_invitation(draft)
        draft.log("invitation_replaced")
    elif move.link == "personal" and move.entrant is not None:
        links.replace_personal_link(draft, move.entrant)
    else:
        links.replace_all_personal_links(draft)


def _directors_move(draft: RoomDraft, move: moves.DirectorsMove, outside: OutsideFacts) -> None:
    match move:
        case moves.ChangeSettings():
            change_settings(draft, move, is_approved=outside.is_approved)
        case moves.AddEntrant():
            entering.enrol(draft, [ListEntry(move.name, move.team, move.details)])
        case moves.EditEntrant():
            entering.edit(draft, move.entrant, ListEntry(move.name, move.team), move.only)
            if draft.room.series and draft.patch():
                draft.log("edited", entrant=move.entrant)
        case moves.EditDetails():
            club_details.edit_details(draft, move)
        case moves.FixSeat():
            chosen_seats.fix_seat(draft, move)
        case moves.SwapEntrants():
            chosen_seats.swap_seats(draft, move)
        case moves.DrawAgain():
            chosen_seats.draw_again(draft, move)
        case moves.MarkPaid():
            draft.set_entrant(move.entrant, paid=move.paid)
        case moves.Announce():
            draft.log("announced", move.text)
        case moves.SetPaused():
            schedule.set_paused(draft, move.paused)
        case moves.StartSeries():
            require(move.series == len(draft.room.series) + 1, "wrong_phase")
            schedule.start_series(draft)
        case moves.CallTime():
            schedule.call_time(draft, move.series)
        case moves.Admit():
            changeovers.admit(draft, move.entrant, next_series=move.next_series)
        case moves.ReplaceEntrant():
            changeovers.replace_entrant(draft, move.entrant, move.by)
        case moves.RemoveEntrant():
            (troublemakers.shut_out if move.shut_out else changeovers.remove)(draft, move.entrant)
            draft.log("removed", move.reason, entrant=move.entrant)
        case moves.ClearEntrants():
            troublemakers.clear(draft, move.since, same_address=move.same_address)
        case moves.DismissDirector():
            directors.dismiss(draft, move.director, outside.new_digest)
        case moves.Penalise():
            draft.set_entrant(
                move.entrant, penalty=draft.entrant(move.entrant).penalty + move.points
            )
            draft.log("penalised", move.reason, entrant=move.entrant, points=move.points)
        case moves.StrikeGame():
            lists.strike_game(draft, move)
        case moves.AbandonTable():
            lists.abandon_table(draft, move)
        case moves.TypeTotals():
            lists.type_totals(draft, move)
        case _:
            assert_never(move)
