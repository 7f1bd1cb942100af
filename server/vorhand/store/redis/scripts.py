"""The Lua scripts, and the arguments that they take."""

from collections.abc import Sequence
from functools import cache
from hashlib import sha1
from importlib.resources import files

from vorhand.store.interface import ENTRY_ID_SIZE, Append, IndexChange, SetField, SetRank
from vorhand.store.redis import keys
from vorhand.store.redis.link import Argument, Command, command

# With this line Redis decides before a script starts whether it may write: not when full, not on
# a replica, not below `min-replicas-to-write`. So no script is stopped halfway.
_HEADER = "#!lua"
_HEADER_EVEN_IF_FULL = "#!lua flags=allow-oom"


def _read(name: str) -> str:
    return (files(__package__) / "lua" / f"{name}.lua").read_text("utf-8")


class Script:
    def __init__(self, header: str, name: str) -> None:
        constants = f"local ENTRY_ID_SIZE = {ENTRY_ID_SIZE}"
        self.source = "\n".join([header, constants, _read("shared"), _read(name)])
        self._digest = sha1(self.source.encode(), usedforsecurity=False).hexdigest()

    def call(self, shard: int, arguments: Sequence[Argument]) -> Command:
        return command("EVALSHA", self._digest, 1, keys.never_written(shard), *arguments)


COMMIT = Script(_HEADER, "commit")
CHANGE = Script(_HEADER, "change")
RESTORE = Script(_HEADER, "restore")
DELETE = Script(_HEADER_EVEN_IF_FULL, "delete")
READ_LOG = Script(_HEADER_EVEN_IF_FULL, "read_log")
EXPORT = Script(_HEADER_EVEN_IF_FULL, "export")

LOAD_ALL: list[Command] = [
    command("SCRIPT", "LOAD", script.source)
    for script in (COMMIT, CHANGE, RESTORE, DELETE, READ_LOG, EXPORT)
]


@cache
def fence(shard: int) -> Command:
    """A write, because WAIT covers only what came before its own connection's last write."""
    source = f"{_HEADER_EVEN_IF_FULL}\nreturn redis.call('INCR', KEYS[1])"
    return command("EVAL", source, 1, keys.fence(shard))


def append_arguments(appends: Sequence[Append]) -> list[Argument]:
    arguments: list[Argument] = []
    log = keys.log
    for append in appends:
        arguments += (log(append.owner), append.after, append.entry, b"%d" % append.position, b"0")
        if append.changes:
            changes = change_arguments(append.changes)
            arguments[-1] = len(changes)
            arguments += changes
    return arguments


def change_arguments(changes: Sequence[IndexChange]) -> list[Argument]:
    arguments: list[Argument] = []
    for change in changes:
        match change:
            case SetField(record, field, value):
                arguments += ("HDEL" if value is None else "HSET", f"f{record}", field, value or "")
            case SetRank(ranking, score):
                arguments += ("ZREM" if score is None else "ZADD", f"s{ranking}", "", score or 0)
    return arguments
