"""A table's log: one entry a move, with a checkpoint wherever chance or the list comes in.

An entry's stored form is its id, then this structure in msgpack.
"""

from msgspec import Struct

from vorhand.tables.fixture import Duty, Reported
from vorhand.tables.moves import apply
from vorhand.tables.state import Actor, State, Table
from vorhand_protocol.base import Value
from vorhand_protocol.game import Deal
from vorhand_protocol.moves import Move, Ready
from vorhand_protocol.table import Proof


class Checkpoint(Value, frozen=True):
    """The whole state between games or just after the deal, with the latest result as scored."""

    table: Table
    turn_id: int
    since: int
    format: int = 1


class Entry(Struct, frozen=True, gc=False, array_like=True, omit_defaults=True):
    by: Actor
    # The id that the client gave the move; empty if the server made it.
    move_id: str
    at: int
    # None in the entry that opens the table. Names are left out, and keys are digests.
    move: Move | Duty | None
    checkpoint: Checkpoint | None = None


class DamagedLog(Exception):
    pass


def checkpoint_of(state: State) -> Checkpoint:
    return Checkpoint(state.table, state.turn_id, state.since, format=2)


def entry_for(
    before: State, after: State, by: Actor, move_id: str, move: Move | Duty, now: int
) -> Entry:
    just_dealt = before.game is None and after.game is not None
    if just_dealt or (after.game is None and type(move) not in (Ready, Reported)):
        return Entry(by, move_id, now, move, checkpoint_of(after))
    return Entry(by, move_id, now, move)


def replayed(state: State | None, entry: Entry) -> State:
    if (checkpoint := entry.checkpoint) is not None:
        game = checkpoint.table.game_as_dealt()
        return State(checkpoint.table, game, checkpoint.turn_id, checkpoint.since)
    if state is None or entry.move is None:
        raise DamagedLog("no checkpoint")
    return apply(state, entry.by, entry.move, entry.at, _NO_CHANCE)


class _NoChance:
    def new_seed(self) -> str:
        raise DamagedLog("a game ends without a checkpoint")

    def deal(self, proof: Proof, number: int) -> Deal:
        raise DamagedLog("a game starts without a checkpoint")


_NO_CHANCE = _NoChance()
