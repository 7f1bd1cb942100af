"""What people see of a stored table, as plain data."""

import msgspec

from vorhand_protocol.client import Client

# These tell of the running server, not of what is stored.
PASSING_FIELDS = ("online", "spectators", "paused", "since")


def secret_of(name):
    return f"the-secret-of-the-player-{name}"


async def observe(url, table, key, viewers):
    """The viewers come one after the other and change nothing."""
    seen = {}
    for name in viewers:
        async with Client(url, secret_of(name)) as client:
            await client.enter(table, key)
            view = msgspec.structs.asdict(client.view)
            seen[f"view of {name}"] = {f: view[f] for f in view if f not in PASSING_FIELDS}
            seen[f"moves of {name}"] = await client.receipts()
            seen[f"chat of {name}"] = list(client.chat.values())
            if "rows" not in seen:
                seen["rows"] = await client.rows()
                seen["reviews"] = [await client.review(n + 1) for n in range(client.view.deal)]
    return msgspec.json.decode(msgspec.json.encode(seen))


def as_recorded(found, recorded):
    """`found` without what later releases have added: fields, and offers."""
    if isinstance(found, dict) and isinstance(recorded, dict):
        if "offers" in found:
            found = found | {"offers": [o for o in found["offers"] if o in recorded["offers"]]}
        return {key: as_recorded(found[key], recorded[key]) for key in recorded if key in found}
    if isinstance(found, list) and isinstance(recorded, list) and len(found) == len(recorded):
        return list(map(as_recorded, found, recorded))
    return found
