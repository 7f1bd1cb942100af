"""A move on its way into a table's log."""

import asyncio

from msgspec import Struct
from msgspec.structs import replace

from vorhand.hosting.keys import digest_of
from vorhand.hosting.limits.payers import Payer
from vorhand.hosting.tables.viewer import MoveCheck, Viewer
from vorhand.hosting.text import clean_name
from vorhand.tables.fixture import ServerMove
from vorhand.tables.repeats import is_repeat_between_games
from vorhand.tables.state import Actor, State, Table
from vorhand.tables.views import onlooker_key, player_key
from vorhand_protocol.errors import OverLimit, Reason, Refused
from vorhand_protocol.moves import (
    AddComputer,
    AskToLook,
    IssueSeatLink,
    Move,
    Reclaim,
    Sit,
    UseSeatLink,
)

NAMED_MOVES = (Sit, Reclaim, AskToLook)
SEATING_MOVES = frozenset((Sit, AddComputer))
# Moves with a name or a key, which `as_logged` keeps out of the log.
REDACTED_MOVES = frozenset((*NAMED_MOVES, IssueSeatLink, UseSeatLink))
# Stands in the log for a name, which is kept where it can be deleted.
_NO_NAME = "-"


class Command(Struct):
    by: Actor
    id: str
    # The id of the prompt that the move answers. None if the server made the move.
    prompt: int | None
    move: Move | ServerMove
    # Who is told the outcome.
    viewer: Viewer | None = None
    payer: Payer | None = None
    outcome: "asyncio.Future[Reason | None] | None" = None
    # For an automatic move: it is dropped if the table is no longer in this state.
    only_in: State | None = None
    # Used only without a viewer, since a viewer has its own `check`.
    check: MoveCheck | None = None


def as_logged(move: Move | ServerMove) -> Move | ServerMove:
    if isinstance(move, NAMED_MOVES):
        return replace(move, name=_NO_NAME)
    if isinstance(move, IssueSeatLink | UseSeatLink):
        return replace(move, key=digest_of(move.key))
    return move


def spend_on_move(
    payer: Payer, table_id: str, state: State, seat: int | None, move: Move | ServerMove
) -> None:
    """Limits the moves that the rules allow any number of times. Raises Refused."""
    if seat is not None:
        if is_repeat_between_games(state, move):
            player = state.table.occupant(seat).player
            if not payer.take("repeats", at=f"{table_id}/{player}"):
                raise Refused(OverLimit("repeats"))
    # Not charged to `seats`, which others at the host's address could use up.
    elif isinstance(move, Reclaim) and not payer.take("repeats", at=f"{table_id}/host"):
        raise Refused(OverLimit("repeats"))
    # Someone without a seat could bring a new secret each time, so these go by address.
    elif isinstance(move, AskToLook) and not payer.take("looks", at=table_id):
        raise Refused(OverLimit("looks"))
    elif isinstance(move, Sit | UseSeatLink) and not payer.take("seats", at=table_id):
        raise Refused(OverLimit("repeats"))


def name_given(command: Command, after: Table) -> tuple[str, str] | None:
    """The key and the name that a move brings to the table."""
    move, identity = command.move, str(command.by)
    if isinstance(move, AskToLook):
        return onlooker_key(identity), clean_name(move.name)
    if isinstance(move, Reclaim):
        return player_key(after.host), clean_name(move.name)
    if isinstance(move, Sit) and (seat := after.seat_of(identity)) is not None:
        return player_key(after.occupant(seat).player), clean_name(move.name)
    return None
