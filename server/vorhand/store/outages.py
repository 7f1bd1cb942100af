"""Logs why commits fail, since an `AppendOutcome` carries no reason for the operator."""

import logging
from time import monotonic

_SECONDS_BETWEEN_REPEATS = 10.0

logger = logging.getLogger(__name__)


class OutageLog:
    """Logs each reason only now and then, as failed commits are repeated many times a second."""

    def __init__(self) -> None:
        self._said: set[str] = set()
        self._forget_at = 0.0

    def report(self, reason: str) -> None:
        if monotonic() >= self._forget_at:
            self._said.clear()
            self._forget_at = monotonic() + _SECONDS_BETWEEN_REPEATS
        if reason not in self._said:
            self._said.add(reason)
            logger.warning("Could not commit: %s", reason)
