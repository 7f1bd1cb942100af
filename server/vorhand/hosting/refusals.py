"""Ignores refusals that the caller expects."""

import contextlib
from collections.abc import Iterator

from vorhand_protocol.errors import Reason, Refused


@contextlib.contextmanager
def unless_refused(*reasons: type[Reason]) -> Iterator[None]:
    """Like `contextlib.suppress`, for refusals with one of these reasons."""
    try:
        yield
    except Refused as refusal:
        if not isinstance(refusal.reason, reasons):
            raise
