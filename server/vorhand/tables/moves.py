"""A table's interface: whether a viewer's move is admitted, and the state that it leads to.

`admit` checks what the log does not record: the prompt answered, the viewer's key, who is online.
`apply` checks the rest, and gives the same answer when the log is replayed.
"""

from typing import assert_never, cast, get_args

from msgspec.structs import replace

from vorhand.skat.game import Game
from vorhand.skat.turns import TURN_MOVES, make_move
from vorhand.tables import reclaiming, repeats, seating, series, tournament
from vorhand.tables.fixture import Close, MarkAbsent, ServerMove, ShutOut, VoidInvitations
from vorhand.tables.repeats import REPEATABLE
from vorhand.tables.roles import Role, table_offers
from vorhand.tables.series import Shuffler
from vorhand.tables.state import Actor, ListMember, State, Table
from vorhand.tables.waiting import Presence, check_stand_in_is_due, is_awaited, seat_on_turn
from vorhand_protocol import moves
from vorhand_protocol.errors import NotOffered, NotYourTurn, OptionsConflict, Refused, Stale
from vorhand_protocol.moves import GameMove, Move, TableMove
from vorhand_protocol.table import DEFAULT_LEVEL, ComputerLevel, Options

_OUTSIDE_THE_GAME = frozenset(get_args(TableMove | ServerMove))


def open_table(
    options: Options,
    host: str,
    computers: int,
    digests: tuple[str, str],
    seed: str,
    now: int,
    level: ComputerLevel = DEFAULT_LEVEL,
) -> State:
    """`digests` are the hashes of the invitation key and of the watch key."""
    series.check_options(options)
    if computers >= options.seats:
        raise Refused(OptionsConflict("seats"))
    table = Table(options, *digests, (ListMember(host),), (None,) * options.seats, seed)
    table = seating.sit(table, host)
    for _ in range(computers):
        table = seating.sit(table, None, level)
    return State(table, None, 0, now)


def admit(
    state: State, role: Role, prompt: int, move: Move | ServerMove, presence: Presence, now: int
) -> None:
    if type(move) in TURN_MOVES:
        if prompt != state.turn_id:
            raise Refused(Stale())
        return
    if prompt != state.table.offers_id:
        raise Refused(Stale())
    if type(move) in _OUTSIDE_THE_GAME:
        if move.__struct_config__.tag not in table_offers(state.table, role):
            raise Refused(NotOffered())
        if isinstance(move, moves.AskStandIn):
            check_stand_in_is_due(state, move.seat, presence, now)
    if type(move) in REPEATABLE and role.seat is not None:
        repeats.check_may_repeat(state, role.seat)


def apply(
    state: State,
    by: Actor,
    move: Move | ServerMove,
    now: int,
    shuffler: Shuffler,
    seat: int | None = None,
) -> State:
    """The state after an admitted move, in which keys are already hashed. May raise Refused.

    A caller that knows the actor's `seat` spares the search for it.
    """
    if seat is None:
        seat = by if isinstance(by, int) else state.table.seat_of(by)
    if type(move) not in _OUTSIDE_THE_GAME:
        after = _after_game_move(state, by, seat, move, now, shuffler)  # type: ignore[arg-type]
        if state.table.fixture is not None:
            after = tournament.after_game_move(state, after, now)
    elif state.table.fixture is not None:
        after = tournament.after_table_move(state, seat, move, now, shuffler)  # type: ignore[arg-type]
    elif type(move) is Close:
        return series.close(state, now)
    elif type(move) is MarkAbsent:
        return replace(state, table=seating.mark_absent(state.table, move.seats))
    elif type(move) is VoidInvitations:
        return replace(state, table=seating.with_invitations_voided(state.table, move.count))
    elif type(move) is ShutOut:
        change = seating.let_in if move.is_lifted else seating.shut_out
        return replace(state, table=change(state.table, move.identities))
    else:
        after = _after_table_move(state, by, seat, cast(TableMove, move), now, shuffler)
    if type(move) in REPEATABLE and seat is not None and isinstance(by, str):
        # Only a person's own StepAway starts a break. One made by the clock does not get here.
        if type(move) is moves.StepAway:
            after = replace(after, table=after.table.changing_seat(seat, on_break=True))
        return repeats.counted(state, after, seat)
    return after


def _after_table_move(
    state: State, by: Actor, seat: int | None, move: TableMove, now: int, shuffler: Shuffler
) -> State:
    if seat is None:
        table = _after_spectators_move(state.table, str(by), move)
    else:
        table = _after_players_move(state.table, seat, move)
    since = now if _restarts_wait(state, table, now) else state.since
    state = replace(state, table=table, since=since)
    return series.start_game(state, now, shuffler) if series.is_ready_to_deal(table) else state


def _after_game_move(
    state: State, by: Actor, seat: int | None, move: GameMove, now: int, shuffler: Shuffler
) -> State:
    table, before, is_turn = state.table, state.game, type(move) in TURN_MOVES
    if before is None or table.dealt is None or seat is None or seat not in table.dealt.playing:
        raise Refused(NotYourTurn() if is_turn else NotOffered())
    game = make_move(before, table.dealt.playing.index(seat), move)

    occupant = table.occupant(seat)
    if occupant.stand_in:
        if isinstance(by, int):
            if not occupant.stood_in:
                table = table.changing_seat(seat, stood_in=True)
        elif occupant.is_shut_out:
            raise Refused(NotOffered())
        # A move on turn takes the seat back from the stand-in. A side move does not, or the change
        # of seat would reveal a secret offer to concede.
        elif is_turn:
            table = table.changing_seat(seat, stand_in=False, on_break=False)
    if game.stage == "over":
        table = series.end_game(table, game, shuffler)
        if table.is_host_waiting:
            table = reclaiming.seat_host(table)
        return State(table, None, state.turn_id + 1, now)
    if game.pending is not before.pending and _proposal(game) != _proposal(before):
        table = table.with_new_offers()
    if is_turn or game.hands is not before.hands or game.agenda:
        return State(table, game, state.turn_id + 1, now, state.repeats)
    return State(table, game, state.turn_id, state.since, state.repeats)


def _proposal(game: Game) -> tuple[str, int] | None:
    return None if game.pending is None else (game.pending.kind, game.pending.by)


def _restarts_wait(state: State, after: Table, now: int) -> bool:
    """Whether the clock restarts: on sitting down, or on coming back to an idle table."""
    before = state.table
    if state.game is None and (None in before.seats or before.finished):
        return True
    if state.game is None and before.host_claim and before.members is not after.members:
        return True
    if before.has_same_company(after):
        return False
    turn = seat_on_turn(state)
    return after.options.clock != before.options.clock or any(
        old and new and old.stand_in and not new.stand_in and not is_awaited(state, now)
        for number, (old, new) in enumerate(zip(before.seats, after.seats, strict=False))
        if turn in (None, number)
    )


def _after_spectators_move(table: Table, identity: str, move: TableMove) -> Table:
    match move:
        case moves.Sit():
            return seating.sit(table, identity)
        case moves.Reclaim():
            return reclaiming.reclaim(table, identity)
        case moves.AskStandIn():
            return table.changing_seat(move.seat, stand_in=True)
        case moves.UseSeatLink():
            return seating.use_link(table, identity, move.key)
        case moves.AskToLook():
            return seating.ask_to_look(table, identity, move.seat)
        case moves.EndLook():
            return seating.stop_looking(table, identity)
    raise Refused(NotOffered())


def _after_players_move(table: Table, seat: int, move: TableMove) -> Table:
    match move:
        case moves.Ready():
            return table.changing_seat(
                seat, entropy=move.entropy, stand_in=False, on_break=False, accepted=None
            )
        case moves.Leave():
            return seating.vacate(table, seat)
        case moves.Reclaim():
            return reclaiming.reclaim(table, table.humans()[seat])
        case moves.StepAway():
            return table.changing_seat(seat, stand_in=True)
        case moves.ComeBack():
            return table.changing_seat(seat, stand_in=False, on_break=False)
        case moves.AskStandIn():
            return table.changing_seat(move.seat, stand_in=True)
        case moves.IssueSeatLink():
            return seating.issue_link(table, seat, move.seat, move.key)
        case moves.AllowLook():
            return seating.allow_look(table, seat)
        case moves.EndLook():
            return seating.end_look(table, seat)
        case moves.AddComputer():
            return seating.sit(table, None, move.level)
        case moves.Remove():
            table = seating.void_invitation(table, seat) if move.shut_out else table
            return seating.vacate(table, move.seat)
        case moves.SwapSeats():
            return seating.swap(table, move.seat, move.other)
        case moves.SetOptions():
            table = seating.before_new_options(table, seat, move.options)
            return series.set_options(table, move.options)
        case moves.CallLastRound():
            return replace(table, called_last_round=table.round)
        case moves.Finish():
            return series.finish(table)
        case moves.Rematch():
            return series.rematch(table)
        case moves.SettleUp() | moves.SettlePlayer():
            return series.settle_up(table, move)
        case moves.Sit() | moves.UseSeatLink() | moves.AskToLook():
            raise Refused(NotOffered())
        case _:
            assert_never(move)
