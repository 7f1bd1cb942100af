"""Where things are in Redis. This is part of the stored format."""

from zlib import crc32

SHARD_COUNT = 16
SHARDS = range(SHARD_COUNT)


def shard_of(owner: str) -> int:
    return crc32(owner.encode()) % SHARD_COUNT


def prefix(shard: int) -> str:
    return f"vorhand:{{{shard}}}:"


_LOG_PREFIXES = [f"{prefix(shard)}log:" for shard in SHARDS]


def log(owner: str) -> str:
    """A list of entries. The scripts derive the owner's other keys from this one.

    This key plus `/folded` is a hash of the parts by number, and of their entry count, `length`.
    """
    return _LOG_PREFIXES[shard_of(owner)] + owner


def record(owner: str, name: str) -> str:
    """A hash."""
    return f"{prefix(shard_of(owner))}record:{owner}/{name}"


def ranking(shard: int, name: str) -> str:
    """A sorted set of owners."""
    return f"{prefix(shard)}ranking:{name}"


def owners(shard: int) -> str:
    """A sorted set, by name, of the owners that hold anything."""
    return f"{prefix(shard)}owners"


def fence(shard: int) -> str:
    """A counter. WAIT needs a write on its own connection to wait for, and this is that write."""
    return f"{prefix(shard)}fence"


def writers(shard: int) -> str:
    """A hash: how many commits each running process has made."""
    return f"{prefix(shard)}writers"


def mark(shard: int) -> str:
    """A hash with the fields of a `Mark`."""
    return f"{prefix(shard)}mark"


def never_written(shard: int) -> str:
    """The only key that scripts declare. It never exists.

    In a cluster it routes the script to its shard. While that shard's slot is being moved, Redis
    refuses scripts with a missing key, so none runs when some of its real keys have left.
    """
    return f"{prefix(shard)}none"


FORMAT_SHARD = 0
FORMAT = f"{prefix(FORMAT_SHARD)}format"
REPLICAS = f"{prefix(FORMAT_SHARD)}replicas"
LAST_BACKUP = f"{prefix(FORMAT_SHARD)}last-backup"


def token(digest: str) -> str:
    """An empty string that expires."""
    return f"{prefix(FORMAT_SHARD)}token:{digest}"


def channel(database: int, listener: str | None = None) -> str:
    """For notifications to all, or to one. Unlike keys, channels are shared by all databases."""
    return f"vorhand:hints:{database}" + ("" if listener is None else f":{listener}")
