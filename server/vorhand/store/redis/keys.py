"""Where things are in Redis. This is part of the stored format."""

from functools import lru_cache
from zlib import crc32

SHARDS = range(16)


def shard_of(owner: str) -> int:
    return crc32(owner.encode()) % len(SHARDS)


def prefix(shard: int) -> str:
    return f"vorhand:{{{shard}}}:"


@lru_cache(maxsize=1 << 15)
def log(owner: str) -> bytes:
    """A list of entries. The scripts derive the owner's other keys from this one."""
    return f"{prefix(shard_of(owner))}log:{owner}".encode()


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
    """A counter, written only to give WAIT something to wait for."""
    return f"{prefix(shard)}fence"


def never_written(shard: int) -> str:
    """The one key that a script declares.

    It routes the script in a cluster. Since it does not exist, Redis refuses the script while
    the shard's slot is being moved, when some of the keys could be missing.
    """
    return f"{prefix(shard)}none"


FORMAT_SHARD = 0
FORMAT = f"{prefix(FORMAT_SHARD)}format"
