"""Messages to and from msgpack, on the client's side, and merging changes into a view."""

from typing import Any, TypedDict, get_type_hints

import msgspec
from msgspec.structs import replace

from vorhand_protocol.to_client import Change, ServerMessage
from vorhand_protocol.view import View

_SomeFields: Any = TypedDict("_SomeFields", get_type_hints(View, include_extras=True), total=False)  # type: ignore[misc]

encode = msgspec.msgpack.Encoder().encode
_decoder: msgspec.msgpack.Decoder[ServerMessage] = msgspec.msgpack.Decoder(ServerMessage)
decode = _decoder.decode


def merged(view: View, change: Change) -> View:
    return replace(view, **msgspec.convert(change.fields, _SomeFields))
