"""The handler of each type of request, and the answers that it gives."""

from collections.abc import Awaitable, Callable
from types import NoneType, UnionType
from typing import Any, Generic, TypeVar, Union, get_args, get_origin, get_type_hints

from vorhand.web.caller import Caller
from vorhand_protocol.to_client import Done, ServerMessage

Answer = TypeVar("Answer", bound=ServerMessage)


class Sent(Generic[Answer]):
    """Returned in place of an answer that the handler has sent itself, or will send later."""


Handler = Callable[[Any, Caller], Awaitable[ServerMessage | Sent[Any] | None]]
SomeHandler = TypeVar("SomeHandler", bound=Handler)

HANDLERS: dict[type, Handler] = {}


def handler(function: SomeHandler) -> SomeHandler:
    """Registers the function for the types in the annotation of its parameter `request`.

    A handler that returns None is answered with `done`.
    """
    for request in _types_in(get_type_hints(function)["request"]):
        if request in HANDLERS:
            raise TypeError(f"{request.__name__} has two handlers")
        HANDLERS[request] = function
    return function


def answers_to(request: type) -> set[type]:
    """Read from the handler's return annotation, to generate the browser client's types."""
    return _types_in(get_type_hints(HANDLERS[request])["return"])


def _types_in(annotation: Any) -> set[Any]:
    if get_origin(annotation) in (Union, UnionType, Sent):
        return {each for part in get_args(annotation) for each in _types_in(part)}
    return {Done if annotation is NoneType else annotation}
