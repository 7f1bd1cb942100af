"""Notes which owners a server under test writes, to hold them against the registry."""

from vorhand.stored_kinds import stored_kinds


def note_writes(store, owners):
    commit, change = store.commit, store.change

    async def noting_commit(appends):
        owners.update(append.owner for append in appends)
        return await commit(appends)

    async def noting_change(owner, changes):
        owners.add(owner)
        await change(owner, changes)

    store.commit, store.change = noting_commit, noting_change


def require_registered(owners):
    prefixes = tuple(kind.prefix for kind in stored_kinds())
    unknown = sorted(owner for owner in owners if not owner.startswith(prefixes))
    assert not unknown, f"No stored kind covers {unknown}: see docs/developing/stored-kinds.md"
