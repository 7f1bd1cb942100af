"""A table's log: one entry a move. An entry is stored as its id, then `TableEntry` in msgpack.

A move that deals, ends a game or changes the list carries a checkpoint. So a replay never needs
randomness, and never scores a game again.
"""

from msgspec import Struct

from vorhand.tables.fixture import ServerMove
from vorhand.tables.moves import apply
from vorhand.tables.state import Actor, State, Table
from vorhand_protocol.base import Value
from vorhand_protocol.game import Deal
from vorhand_protocol.moves import Finish, Move, Rematch, SetOptions, SettlePlayer, SettleUp
from vorhand_protocol.table import Proof

# Checkpoints between games, so that loading a table that has waited long replays few entries.
CHECKPOINT_EVERY = 256
_CHANGES_THE_LIST = frozenset((SetOptions, Finish, Rematch, SettleUp, SettlePlayer))


class Checkpoint(Value, frozen=True):
    """The whole state between games or just after the deal, with the latest result as scored."""

    table: Table
    turn_id: int
    since: int
    format: int = 1


class TableEntry(Struct, frozen=True, gc=False, array_like=True, omit_defaults=True):
    by: Actor
    # The id that the client gave the move; empty if the server made it.
    move_id: str
    at: int
    # None in the entry that opens the table. Names are left out, and keys are replaced by hashes.
    move: Move | ServerMove | None
    checkpoint: Checkpoint | None = None


class DamagedLog(Exception):
    pass


def checkpoint_of(state: State) -> Checkpoint:
    return Checkpoint(state.table, state.turn_id, state.since, format=2)


def entry_for(
    before: State,
    after: State,
    by: Actor,
    move_id: str,
    move: Move | ServerMove,
    now: int,
    position: int = 1,
) -> TableEntry:
    if after.game is not None:
        is_due = before.game is None
    else:
        is_due = (
            before.game is not None
            or type(move) in _CHANGES_THE_LIST
            or after.table.finished != before.table.finished
            or position % CHECKPOINT_EVERY == 0
        )
    return TableEntry(by, move_id, now, move, checkpoint_of(after) if is_due else None)


def replayed(state: State | None, entry: TableEntry) -> State:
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
