"""Keys for people who belong at a table or on a sheet, but have lost its link.

The server cannot show the original key again, since it stores only the digest. So it gives the
browser a key of its own that stands for the original. This is derived from the browser's secret,
and stored as a digest too.
"""

import contextlib
from collections.abc import Collection, Sequence

from msgspec import msgpack

from vorhand.hosting import keys
from vorhand.store.interface import SetField, Store, StoreUnavailable
from vorhand_protocol.base import Value
from vorhand_protocol.errors import OverLimit, Refused

# The record of `OwnKey`s, each under its key's digest.
OWN_KEYS = "own-keys"
# Limits for one original key. No key is dropped to make room, since it may be in a shared link.
MOST_A_HOLDER, MOST_IN_ALL = 20, 500


class OwnKey(Value, frozen=True, array_like=True):
    # The digest of the original key.
    stands_for: str
    holder: str


async def issue(
    store: Store, owner: str, holder: str, key_seed: str, original: str, watch: str | None = None
) -> str:
    """Gives the browser's own key for the key with digest `original`. A repeat stores nothing.

    The watch key derived from the own key stands for the key with digest `watch`.
    """
    key = keys.own_key_of(key_seed, original)
    [record] = await store.read_records([owner], OWN_KEYS)
    if keys.digest_of(key) in record:
        return key
    stored = [msgpack.decode(each, type=OwnKey) for each in record.values()]
    holders = [each.holder for each in stored if each.stands_for == original]
    if holders.count(holder) >= MOST_A_HOLDER or len(holders) >= MOST_IN_ALL:
        raise Refused(OverLimit("keys"))
    meanings = {key: original} | ({keys.watch_key_of(key): watch} if watch else {})
    changes = [
        SetField(OWN_KEYS, keys.digest_of(each), msgpack.encode(OwnKey(digest, holder)))
        for each, digest in meanings.items()
    ]
    await store.change(owner, changes)
    return key


async def digest_meant(
    store: Store,
    owner: str,
    key: str | None,
    original: Collection[str],
    related: Sequence[str] = (),
) -> str | None:
    """The digest of the original that the key stands for, or else the key's own digest.

    Digests in `original` need no read. A key of one of the `related` owners is copied to this one.
    """
    digest = key and keys.digest_of(key)
    if digest is None or digest in original:
        return digest
    for each in (owner, *related):
        [stored] = await store.read_fields(each, OWN_KEYS, [digest])
        if stored is not None:
            if each != owner:
                with contextlib.suppress(StoreUnavailable, Refused):
                    await store.change(owner, [SetField(OWN_KEYS, digest, stored)])
            return msgpack.decode(stored, type=OwnKey).stands_for
    return digest
