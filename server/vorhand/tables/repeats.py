"""Limits the moves that could be made again and again while play stands still.

Answering, leaving and getting ready are never counted, so a player who has reached the limit can
still let the game go on.
"""

from msgspec.structs import replace

from vorhand.tables.state import State
from vorhand_protocol import moves
from vorhand_protocol.errors import OverLimit, Refused

# No checkpoint can be made within a game, so this also bounds what loading a table replays.
MAX_IN_A_GAME = 50

REPEATABLE = frozenset(
    (
        *(moves.StepAway, moves.ComeBack, moves.IssueSeatLink),
        *(moves.Concede, moves.Claim, moves.TakeBack),
        *(moves.AddComputer, moves.Remove, moves.SwapSeats, moves.SetOptions),
        *(moves.CallLastRound, moves.Finish, moves.Rematch, moves.SettleUp, moves.SettlePlayer),
    )
)


def check_may_repeat(state: State, seat: int) -> None:
    if state.repeats.count(seat) >= MAX_IN_A_GAME:
        raise Refused(OverLimit("repeats"))


def counted(before: State, after: State, seat: int) -> State:
    if before.game is None or after.game is None:
        return after
    return replace(after, repeats=(*before.repeats, seat))


def is_repeat_between_games(state: State, move: object) -> bool:
    """Such moves are limited by rate, not count, since a table may wait weeks for its next game."""
    table = state.table
    if type(move) is moves.Ready:
        # Passing in deal after deal counts only at a practice table, where a refusal stalls nobody.
        return table.review is not None and table.review.row.kind == "passed" and table.is_practice
    return state.game is None and type(move) in REPEATABLE
