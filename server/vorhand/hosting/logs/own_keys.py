"""Keys for people who belong at a table or on a sheet, but have lost its link.

The first keys cannot be told again, since only their digests are stored. So a browser gets keys of
its own that stand for them. These follow from its secret, and are stored as digests too.
"""

import contextlib
from collections.abc import Collection, Sequence

from msgspec import msgpack

from vorhand.hosting import keys
from vorhand.store.interface import SetField, Store, StoreUnavailable
from vorhand_protocol.base import Value
from vorhand_protocol.errors import OverLimit, Refused

# By digest.
OWN_KEYS = "own-keys"
# For one first key. None is ever dropped to make room: someone may have been sent it.
MOST_A_HOLDER, MOST_IN_ALL = 20, 500


class OwnKey(Value, frozen=True, array_like=True):
    # The digest of a first key.
    stands_for: str
    holder: str


async def issue(
    store: Store, owner: str, holder: str, key_seed: str, first: str, watch: str | None = None
) -> str:
    """The browser's key in place of the one with digest `first`. Asking again stores nothing.

    Its watch key stands for the one with digest `watch`.
    """
    key = keys.own_key_of(key_seed, first)
    [record] = await store.read_records([owner], OWN_KEYS)
    if keys.digest_of(key) in record:
        return key
    stored = [msgpack.decode(each, type=OwnKey) for each in record.values()]
    holders = [each.holder for each in stored if each.stands_for == first]
    if holders.count(holder) >= MOST_A_HOLDER or len(holders) >= MOST_IN_ALL:
        raise Refused(OverLimit("keys"))
    meanings = {key: first} | ({keys.watch_key_of(key): watch} if watch else {})
    changes = [
        SetField(OWN_KEYS, keys.digest_of(each), msgpack.encode(OwnKey(digest, holder)))
        for each, digest in meanings.items()
    ]
    await store.change(owner, changes)
    return key


async def digest_meant(
    store: Store, owner: str, key: str | None, first: Collection[str], related: Sequence[str] = ()
) -> str | None:
    """The key's digest, or that of the key which it stands for. Those in `first` cost no read.

    A key of one of the `related` owners becomes a key of this one too.
    """
    digest = key and keys.digest_of(key)
    if digest is None or digest in first:
        return digest
    for each in (owner, *related):
        [stored] = await store.read_fields(each, OWN_KEYS, [digest])
        if stored is not None:
            if each != owner:
                with contextlib.suppress(StoreUnavailable, Refused):
                    await store.change(owner, [SetField(OWN_KEYS, digest, stored)])
            return msgpack.decode(stored, type=OwnKey).stands_for
    return digest
