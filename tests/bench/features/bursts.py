"""Sends one person's many requests without waiting for the limit on messages."""

from tests.compat.visitor import Visitor

ON_ONE_SOCKET = 40


async def in_bursts(server, person, items, send, room=None):
    """Calls `send(tab, item)` for each item. The limit is by socket, so each burst gets its own."""
    for first in range(0, len(items), ON_ONE_SOCKET):
        async with Visitor(server.server.url, person.name, person.secret) as tab:
            if room is not None:
                await tab.follow_room(room)
            for item in items[first : first + ON_ONE_SOCKET]:
                await send(tab, item)
