"""A tournament's table: the room decides who sits there and when it may deal."""

from hashlib import sha256

from msgspec.structs import replace

from vorhand.skat.game import Game
from vorhand.skat.result import cheapest_loss
from vorhand.skat.scoring import without_plus
from vorhand.tables import series
from vorhand.tables.fixture import (
    NOBODY,
    DealNow,
    Fixture,
    Forfeit,
    Instruct,
    Overtime,
    Reported,
    ServerMove,
)
from vorhand.tables.series import Shuffler
from vorhand.tables.state import ListMember, Seat, State, Table
from vorhand.tables.waiting import awaited_humans, seat_on_turn
from vorhand_protocol import moves
from vorhand_protocol.errors import NotOffered, Refused, Stale
from vorhand_protocol.table import ComputerLevel, Options


def open_table(
    fixture: Fixture,
    options: Options,
    seed: str,
    now: int,
    computers: tuple[ComputerLevel, ...] = (),
) -> State:
    orders = fixture.orders
    members = (
        *map(ListMember, orders.holders),
        *(ListMember(None, level=each) for each in computers),
    )
    table = Table(options, "", "", members, tuple(map(Seat, orders.seats)), seed, fixture=fixture)
    return State(_with_shared_seed(table), None, 0, now)


def after_game_move(before: State, after: State, now: int) -> State:
    if after.turn_id != before.turn_id:
        after = _overtime_charged(before, after, now)
    if after.game is not None:
        return after
    table = _with_shared_seed(_absence_scored(before.table, after.table))
    return replace(after, table=_following_orders(table, now))


def after_table_move(
    state: State, seat: int | None, move: moves.TableMove | ServerMove, now: int, shuffler: Shuffler
) -> State:
    """Unlike at a friendly table, coming back restarts no clock, so that nobody can stall by it."""
    table, fixture = state.table, state.table.its_fixture
    match move:
        case Reported() if move.progress > fixture.reported:
            return replace(state, table=table.changing_fixture(reported=move.progress))
        case Instruct() if move.orders.revision > fixture.orders.revision:
            state = _instructed(state, move, now)
        case Reported() | Instruct():
            raise Refused(Stale())
        case Overtime():
            return replace(state, table=table.changing_fixture(overtime_since=now))
        case Forfeit() if state.game is not None:
            table = series.end_game(table, _forfeited(state.game), shuffler)
            return after_game_move(state, State(table, None, state.turn_id + 1, now), now)
        case moves.Ready() if seat is not None:
            entropy = "" if table.is_duplicate else move.entropy
            state = replace(
                state,
                table=table.changing_seat(seat, entropy=entropy, stand_in=False, on_break=False),
            )
        case moves.StepAway() | moves.ComeBack() if seat is not None:
            is_away = isinstance(move, moves.StepAway)
            table = table.changing_seat(seat, stand_in=is_away, on_break=False)
            after = replace(state, table=table)
            state = _overtime_charged(state, after, now) if seat == seat_on_turn(state) else after
        case DealNow():
            pass
        case _:
            raise Refused(NotOffered())
    if state.game is not None:
        return state
    state = replace(state, table=_following_orders(state.table, now))
    if state.table.may_deal and (isinstance(move, DealNow) or not awaited_humans(state)):
        return series.start_game(state, now, shuffler)
    return state


def _instructed(state: State, move: Instruct, now: int) -> State:
    was_paused, orders = state.table.its_fixture.orders.paused, move.orders
    after = replace(state, table=state.table.changing_fixture(orders=orders))
    if after.table.is_try:
        return _try_instructed(after, now)
    if orders.paused == was_paused:
        return after
    return replace(_overtime_charged(state, after, now), since=now)


def _try_instructed(state: State, now: int) -> State:
    """No stand-in finishes a try's game, so its orders cannot wait for the game's end."""
    table, orders = state.table, state.table.its_fixture.orders
    table = table.with_member(0, replace(table.members[0], holder=orders.holders[0]))
    if not orders.abandoned or table.finished:
        return replace(state, table=table)
    table = replace(series.finish(table), deal=table.games_finished, dealt=None)
    return State(table, None, state.turn_id + 1, now)


def _overtime_charged(before: State, after: State, now: int) -> State:
    fixture, seat = before.table.its_fixture, seat_on_turn(before)
    if fixture.overtime_since is None or seat is None:
        return after
    spent, player = dict(fixture.spent), before.table.occupant(seat).player
    spent[player] = spent.get(player, 0) + max(now - fixture.overtime_since, 0)
    table = after.table.changing_fixture(spent=tuple(spent.items()), overtime_since=None)
    return replace(after, table=table)


def _forfeited(game: Game) -> Game:
    loss = cheapest_loss(game.declarers_twelve(), game.auction.bid, game.taken())
    # The doublings apply, or staying away would avoid a Bock.
    doublings = [reason for reason, _ in game.doublings]
    score = loss.score * 2 ** len(doublings)
    return game.ended(replace(loss, score=score, doublings=(*loss.doublings, *doublings)))


def _absence_scored(before: Table, ended: Table) -> Table:
    assert ended.review is not None
    absent = tuple([seat.player for seat in ended.seats if seat and seat.stand_in])
    standings = without_plus(before.standings, ended.standings, absent)
    row = replace(ended.review.row, stand_ins=absent, standings=standings)
    return replace(ended, standings=standings, review=replace(ended.review, row=row))


def _with_shared_seed(table: Table) -> Table:
    shared = table.its_fixture.shared_seed
    if shared is None:
        return table
    return replace(table, seed=sha256(f"{shared}:{table.deal + 1}".encode()).hexdigest())


def _following_orders(table: Table, now: int) -> Table:
    """Applies the room's orders. Only between games, so that no new device sees a dealt hand."""
    orders = table.its_fixture.orders
    if table.finished:
        return table
    table = replace(table, options=replace(table.options, rounds=orders.last_round))
    # In duplicate the room calls time, so that all tables stop at the same deal.
    ends_at = None if table.is_duplicate or orders.paused else orders.ends_at
    is_over = table.round > orders.last_round or (ends_at is not None and now >= ends_at)
    if orders.abandoned or (table.between_rounds and table.has_begun and is_over):
        return series.finish(table)

    for player, holder in enumerate(orders.holders):
        if player == len(table.members):
            table = table.with_member(player, ListMember(holder))
        elif holder != (member := table.members[player]).holder:
            table = table.with_member(player, replace(member, holder=holder))
            seats = [_handed_on(seat, player, member.holder, holder) for seat in table.seats]
            table = replace(table, seats=tuple(seats))
    seated = {seat.player: seat for seat in table.seats if seat}
    if table.between_rounds and tuple(seated) != orders.seats:
        seats = [seated.get(player) or Seat(player) for player in orders.seats]
        options = replace(table.options, seats=len(seats))
        table = replace(table, seats=tuple(seats), options=options)
    return table


def _handed_on(seat: Seat | None, player: int, old: str | None, new: str) -> Seat | None:
    if seat is None or seat.player != player:
        return seat
    # `reissued` shows the other players that a new device plays this seat.
    return Seat(player, stand_in=new == NOBODY, reissued=seat.reissued or NOBODY not in (old, new))
