"""A person who is known by name, and can send any request of the protocol."""

import msgspec

from vorhand_protocol.room_client import RoomClient
from vorhand_protocol.to_server import ClientMessage


def secret_of(name):
    return f"the-secret-of-the-player-{name}"


def as_plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))


class Visitor(RoomClient):
    def __init__(self, url, name, secret=None):
        super().__init__(url, secret or secret_of(name))
        self.name = name

    async def ask(self, type, **fields):
        """The answer's content as plain data. A refusal raises, and rate limits are waited out."""
        request = msgspec.convert(
            as_plain({"type": type, "id": self._new_id(), **fields}), ClientMessage
        )
        answer = as_plain(await self._ask(request, object))
        return {field: answer[field] for field in answer if field not in ("type", "id")}


async def come_together(stack, url, names):
    return [await stack.enter_async_context(Visitor(url, name)) for name in names]
