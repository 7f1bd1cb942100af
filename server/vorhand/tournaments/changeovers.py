"""Coming and going once play has begun: latecomers, replacements and leaving."""

from vorhand.tournaments import schedule, tries
from vorhand.tournaments.draft import RoomDraft, require
from vorhand.tournaments.state import Lineup, Room, Sitting
from vorhand.tournaments.tallies import games_planned, next_game_at
from vorhand.tournaments.teams import Roster, transfer
from vorhand_protocol.room import Awaited

MAX_PLAYERS_AT_A_TABLE = 12


def admit(draft: RoomDraft, number: int, *, next_series: bool) -> None:
    entrant = draft.entrant(number)
    require(draft.room.phase != "finished", "wrong_phase")
    if entrant.status == "removed":
        roster = Roster(draft)
        if roster.has_room(entrant.team) or draft.room.may_return(number):
            roster.add_to(entrant.team)
        else:
            # Someone else has their place in the team by now, so they play on without one.
            transfer(draft, number, None)
    draft.set_entrant(number, status="present", shut_out=False)
    room, table = draft.room, _table_seating(draft.room, number)
    if table is not None and next_series:
        _stand_down(draft, number, table)
        table = None
    elif table is not None:
        require(entrant.status != "present", "has_seat")
        draft.set_lineup(table)
    elif not next_series and (table := _table_with_room_for(draft, number)) is not None:
        _seat(draft, table, (*_sitting(room, table).lineup.seats, number))
    else:
        require(entrant.status != "present", "has_seat")
    draft.log("admitted", entrant=number, table=table, series=table and len(room.series))


def replace_entrant(draft: RoomDraft, number: int, by: int) -> None:
    room, team = draft.room, draft.entrant(number).team
    table = room.table_in_play_of(number)
    is_free = _table_seating(room, by) is None and room.table_in_play_of(by) in (None, table)
    require(by != number and is_free, "has_seat")
    require(room.phase != "finished", "wrong_phase")
    draft.set_entrant(number, status="removed")
    if draft.entrant(by).team != team or draft.entrant(by).status == "removed":
        Roster(draft).add_to(team)
    transfer(draft, by, team)
    draft.set_entrant(by, status="present", shut_out=False)
    if table is not None:
        sitting = _sitting(room, table)
        seats = tuple([by if seated == number else seated for seated in sitting.lineup.seats])
        if by not in seats:
            # They had left already, and their seat is free unless someone else has it by now.
            require(len(seats) < len(sitting.drawn), "no_such_entrant")
            seats += (by,)
        # With real cards the time limit is ignored: the director may be recording an earlier
        # change.
        is_too_late = room.is_online and schedule.is_time_up(room, draft.now)
        if _has_a_round_to_come(room, table) and not is_too_late:
            require(_has_a_column_for(sitting, by), "room_full")
            _seat(draft, table, seats)
        else:
            draft.set_lineup(table)
            table = None
    draft.log("replaced", entrant=number, other=by, table=table, series=table and len(room.series))


def remove(draft: RoomDraft, number: int) -> None:
    require(draft.entrant(number).status != "removed", "no_such_entrant")
    require(draft.room.phase != "finished", "wrong_phase")
    draft.set_entrant(number, status="removed")
    room, table = draft.room, _table_seating(draft.room, number)
    if room.is_anytime:
        tries.stop(draft, number)
        return
    if table is None:
        draft.resend_orders_for(number)
        return
    sitting = _sitting(room, table)
    # The seat is freed with real cards, which have no stand-in, or if the entrant never sat down.
    is_vacated = not room.is_online or sitting.has_yet_to_sit(number)
    if is_vacated and _can_spare_a_seat(room, sitting) and _has_a_round_to_come(room, table):
        _seat(draft, table, _without(sitting.lineup.seats, number))
    else:
        draft.set_lineup(table)


def may_stand_down(room: Room, sitting: Sitting, entrant: int) -> bool:
    has_played = entrant in sitting.drawn or any(entrant in game.seated for game in sitting.games)
    return not has_played and not sitting.closing.finished and _can_spare_a_seat(room, sitting)


def awaited_by_entrant(room: Room, *, is_time_up: bool) -> dict[int, Awaited]:
    """For each admitted entrant who is not playing yet, what they are waiting for."""
    if room.phase not in ("playing", "break") or room.is_anytime:
        return {}
    awaited: dict[int, Awaited] = {}
    seated: set[int] = set()
    for sitting in room.series[-1].sittings:
        seated.update(sitting.lineup.seats)
        for entrant in sitting.lineup.seats if sitting.seatings else ():
            if sitting.has_yet_to_sit(entrant) and not (sitting.closing.finished or is_time_up):
                awaited[entrant] = "round"
            elif sitting.has_yet_to_sit(entrant) and not sitting.closing.paper:
                seated.remove(entrant)
    present = [n for n, entrant in enumerate(room.entrants) if entrant.status == "present"]
    if waiting := [entrant for entrant in present if entrant not in seated]:
        is_last = len(room.series) == room.settings.series
        field = set(schedule.next_field(room) or ()) if room.is_duplicate else set(waiting)
        for entrant in waiting:
            awaited[entrant] = "seat" if is_last else "series" if entrant in field else "field"
    return {e: awaits for e, awaits in awaited.items() if room.entrants[e].status == "present"}


def _stand_down(draft: RoomDraft, number: int, table: int) -> None:
    room, sitting = draft.room, _sitting(draft.room, table)
    require(may_stand_down(room, sitting, number), "has_seat")
    players, seats = sitting.lineup.players, _without(sitting.lineup.seats, number)
    # An online table numbers its players by index in `players`, and may have dealt already. So
    # there the entrant loses the seat but stays in `players`.
    draft.set_lineup(table, Lineup(players if room.is_online else _without(players, number), seats))


def _seat(draft: RoomDraft, table: int, seats: tuple[int, ...]) -> None:
    sitting = _sitting(draft.room, table)
    # If these players have sat together before, they get the same seats again.
    seats = next((known for known in sitting.seatings if set(known) == set(seats)), seats)
    players = tuple(dict.fromkeys((*sitting.lineup.players, *seats)))
    draft.set_lineup(table, Lineup(players, seats))


def _table_with_room_for(draft: RoomDraft, number: int) -> int | None:
    room, team = draft.room, draft.entrant(number).team
    # In duplicate a table keeps its size, by which it is compared.
    if room.phase != "playing" or room.is_duplicate or schedule.is_time_up(room, draft.now):
        return None
    # An entrant with a table in this series may only return there, or they would be on two lists.
    only = own = room.table_in_play_of(number)
    if own is None and (fixed := draft.entrant(number).fixed_seat):
        # They may be unable to get to another table, so they rather wait for the next series.
        only = min(fixed.table, len(room.series[-1].sittings))
    fitting = [
        (len(sitting.games), table)
        for table, sitting in enumerate(room.series[-1].sittings, 1)
        if only in (None, table)
        and len(sitting.lineup.seats) < max(4, len(sitting.drawn))
        and _has_a_column_for(sitting, number)
        and _has_a_round_to_come(room, table)
        and (
            own or team is None or all(room.entrants[e].team != team for e in sitting.lineup.seats)
        )
    ]
    return min(fitting)[1] if fitting else None


def _table_seating(room: Room, number: int) -> int | None:
    table = room.table_in_play_of(number)
    return table if table and number in _sitting(room, table).lineup.seats else None


def _has_a_column_for(sitting: Sitting, number: int) -> bool:
    return len({*sitting.lineup.players, number}) <= MAX_PLAYERS_AT_A_TABLE


def _can_spare_a_seat(room: Room, sitting: Sitting) -> bool:
    return len(sitting.lineup.seats) > 3 and not room.is_duplicate


def _has_a_round_to_come(room: Room, table: int) -> bool:
    sitting = _sitting(room, table)
    seated, dealer = next_game_at(sitting, sitting.games)
    left = games_planned(sitting, room.series[-1].terms.rounds) - len(sitting.games)
    return not sitting.closing.finished and left > -dealer % len(seated)


def _sitting(room: Room, table: int) -> Sitting:
    return room.sitting(len(room.series), table)


def _without(entrants: tuple[int, ...], number: int) -> tuple[int, ...]:
    return tuple([entrant for entrant in entrants if entrant != number])
