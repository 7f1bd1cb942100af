"""The handler of each type of request, held to the answer that the protocol declares for it."""

from collections.abc import Awaitable, Callable
from types import NoneType, UnionType
from typing import Any, Generic, TypeVar, Union, get_args, get_origin, get_type_hints

from vorhand.web.caller import Caller
from vorhand_protocol.answers import ANSWERS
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
    hints = get_type_hints(function)
    for request in _types_in(hints["request"]):
        if request in HANDLERS:
            raise TypeError(f"{request.__name__} has two handlers")
        if _types_in(hints["return"]) != _types_in(declared := ANSWERS.get(request)):
            raise TypeError(
                f"{function.__name__} returns {hints['return']}, "
                f"but vorhand_protocol.answers has {declared} for {request.__name__}"
            )
        HANDLERS[request] = function
    return function


def _types_in(annotation: Any) -> set[Any]:
    if get_origin(annotation) in (Union, UnionType, Sent):
        return {each for part in get_args(annotation) for each in _types_in(part)}
    return {Done if annotation is NoneType else annotation}
