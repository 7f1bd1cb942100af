"""The Lua scripts, and the arguments that they take."""

from collections.abc import Sequence
from functools import cache
from hashlib import sha1
from importlib.resources import files
from itertools import chain

from msgspec import msgpack

from vorhand.store.folding import PART
from vorhand.store.interface import (
    ENTRY_ID_SIZE,
    FORMAT_VERSION,
    Append,
    IndexChange,
    SetField,
    SetRank,
)
from vorhand.store.redis import keys
from vorhand.store.redis.link import Argument, Command, command

# With this first line, Redis refuses a script before it starts if writing is not possible: when
# full, on a replica, or below `min-replicas-to-write`. So no script is stopped halfway.
_HEADER = "#!lua"
_HEADER_EVEN_IF_FULL = "#!lua flags=allow-oom"


@cache
def _read(name: str) -> str:
    return (files(__package__) / "lua" / f"{name}.lua").read_text("utf-8")


class LuaScript:
    def __init__(self, header: str, name: str) -> None:
        constants = f"local ENTRY_ID_SIZE, PART = {ENTRY_ID_SIZE}, {PART}"
        self.source = "\n".join([header, constants, _read("shared"), _read(name)])
        self._digest = sha1(self.source.encode(), usedforsecurity=False).hexdigest()

    def call(self, shard: int, arguments: Sequence[Argument]) -> Command:
        return command("EVALSHA", self._digest, 1, keys.never_written(shard), *arguments)


COMMIT = LuaScript(_HEADER, "commit")
CHANGE = LuaScript(_HEADER, "change")
URGENT_COMMIT = LuaScript(_HEADER_EVEN_IF_FULL, "commit")
URGENT_CHANGE = LuaScript(_HEADER_EVEN_IF_FULL, "change")
MARK = LuaScript(_HEADER_EVEN_IF_FULL, "mark")
RESTORE = LuaScript(_HEADER, "restore")
DELETE = LuaScript(_HEADER_EVEN_IF_FULL, "delete")
FOLD = LuaScript(_HEADER_EVEN_IF_FULL, "fold")
READ_LOG = LuaScript(_HEADER_EVEN_IF_FULL, "read_log")
EXPORT = LuaScript(_HEADER_EVEN_IF_FULL, "export")
READ_ENTRIES = LuaScript(_HEADER_EVEN_IF_FULL, "read_entries")
READ_RANKING = LuaScript("#!lua flags=no-writes", "read_ranking")
READS = (READ_LOG, READ_ENTRIES, EXPORT)

_WRITES = (COMMIT, CHANGE, URGENT_COMMIT, URGENT_CHANGE, MARK, RESTORE, DELETE, FOLD)
LOAD_ALL = [command("SCRIPT", "LOAD", it.source) for it in (*_WRITES, *READS, READ_RANKING)]

MARK_FORMAT = command(
    "EVAL", f"{_HEADER_EVEN_IF_FULL}\n{_read('mark_format')}", 1, keys.FORMAT, FORMAT_VERSION
)


@cache
def fence(shard: int) -> Command:
    """A write, because WAIT covers only what came before its own connection's last write."""
    source = f"{_HEADER_EVEN_IF_FULL}\nreturn redis.call('INCR', KEYS[1])"
    return command("EVAL", source, 1, keys.fence(shard))


def set_for(key: str, seconds: int) -> Command:
    source = f"{_HEADER_EVEN_IF_FULL}\nreturn redis.call('SET', KEYS[1], '', 'EX', ARGV[1])"
    return command("EVAL", source, 1, key, seconds)


def missing_rights(commands: list[list[str]]) -> Command:
    source = f"#!lua flags=no-writes,allow-stale\n{_read('missing_rights')}"
    return command("EVAL", source, 0, msgpack.encode(commands))


def append_arguments(writer: tuple[str, str, int], appends: Sequence[Append]) -> list[Argument]:
    """Each argument has a cost beyond its bytes, here and in Redis, so most are packed into two."""
    log = keys.log
    heads = [
        (log(each.owner), each.position, len(each.after), len(each.changes)) for each in appends
    ]
    return [
        msgpack.encode(writer) + msgpack.encode(list(chain.from_iterable(heads))),
        b"".join([each.after for each in appends]),
        *[each.entry for each in appends],
        *change_arguments([change for each in appends for change in each.changes]),
    ]


def change_arguments(changes: Sequence[IndexChange]) -> list[Argument]:
    arguments: list[Argument] = []
    for change in changes:
        match change:
            case SetField(record, field, value):
                arguments += ("HDEL" if value is None else "HSET", f"f{record}", field, value or "")
            case SetRank(ranking, None):
                arguments += ("ZREM", f"s{ranking}", "", 0)
            case SetRank(ranking, int(score), if_new):
                arguments += ("ZADD", f"s{ranking}", "NX" if if_new else "CH", score)
    return arguments
