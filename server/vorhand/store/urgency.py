"""Marks the writes that a full store must still take: those by which the operator makes room."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

IS_URGENT = ContextVar("is_urgent", default=False)


@contextmanager
def even_if_full() -> Iterator[None]:
    token = IS_URGENT.set(True)
    try:
        yield
    finally:
        IS_URGENT.reset(token)
