"""What all messages have in common."""

import re
from typing import Annotated

from msgspec import Meta, Struct

MessageId = Annotated[str, Meta(min_length=1, max_length=40)]
# A SHA-256 hash, shortened and in URL-safe base64.
Digest = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{22}$(?!\n)")]


def snake_case(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()


# gc=False: values are immutable trees, so they form no cycles and the collector can skip them.
class Value(Struct, frozen=True, gc=False):
    """An immutable value, sent as a map."""


class Tagged(Value, frozen=True, gc=False, tag=snake_case):
    """One of several alternatives, told apart by its `type` field."""


class Strict(Tagged, frozen=True, gc=False, forbid_unknown_fields=True):
    """Sent by clients: a mistyped field is refused, not passed over."""


class RequestMessage(Strict, frozen=True, gc=False):
    """The client chooses the `id`, and the answer or error repeats it."""

    id: MessageId


class AnswerMessage(Tagged, frozen=True, gc=False):
    id: str
