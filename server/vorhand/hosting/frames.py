"""Encodes messages as complete WebSocket frames, so that one can be sent to many sockets."""

import struct
from typing import Protocol

from msgspec.msgpack import Encoder

from vorhand_protocol.errors import Reason
from vorhand_protocol.to_client import ServerMessage

_FINAL_BINARY = 0x82
_SHORT_HEADERS = [bytes((_FINAL_BINARY, length)) for length in range(126)]
_encode = Encoder().encode


class Outlet(Protocol):
    """The sending side of a socket."""

    def send(self, frames: bytes) -> None:
        """Never waits: a socket that cannot keep up is dropped."""

    def refuse(self, message_id: str | None, reason: Reason) -> None: ...


def frame_of(message: ServerMessage) -> bytes:
    payload = _encode(message)
    length = len(payload)
    if length < 126:
        return _SHORT_HEADERS[length] + payload
    if length < 1 << 16:
        return struct.pack("!BBH", _FINAL_BINARY, 126, length) + payload
    return struct.pack("!BBQ", _FINAL_BINARY, 127, length) + payload
