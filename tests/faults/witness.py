"""A client that keeps its own history: what it was told about its moves, and every view it had."""

import asyncio
import contextlib
import time
from typing import NamedTuple

from msgspec.structs import replace

from vorhand.hosting.keys import identity_of
from vorhand_protocol import codec, to_client
from vorhand_protocol.client import Client
from vorhand_protocol.errors import Refused

# The share of clients that do not ask for their table's server. With three servers, about four
# tables in ten are then on more than one.
UNROUTED = 0.25


def fingerprint(view):
    """Leaves out what the log does not decide. An outage moves `since`."""
    return hash(codec.encode(replace(view, online=(), spectators=0, paused=False, since=0)))


class Sight(NamedTuple):
    fingerprint: int
    # A server without its store greets with the last state that it knows, marked as paused.
    may_be_behind: bool


class History:
    def __init__(self, identity, *, invited):
        self.identity = identity
        self.invited = invited
        # Ids and moves, in the order of their acknowledgements.
        self.acknowledged = []
        self.refused = set()
        self.sights = []
        self.pauses = 0
        # When each socket brought its first view, and when each move was sent and acknowledged.
        self.arrivals = []
        self.waits = []


class Witness(Client):
    def __init__(self, url, *, invited=True, is_routed=True):
        super().__init__(url, patience=300, listener=self._note)
        self._is_routed = is_routed
        self.history = History(identity_of(self.secret), invited=invited)
        self._is_arriving = self._was_paused = False

    async def __aenter__(self):
        for _ in range(600):
            with contextlib.suppress(ConnectionError):
                return await super().__aenter__()
            await asyncio.sleep(0.5)
        raise ConnectionError("no server answers")

    async def act(self, move, view=None):
        sent = time.monotonic()
        move_id = await super().act(move, view)
        self.history.acknowledged.append((move_id, move))
        self.history.waits.append((sent, time.monotonic()))
        return move_id

    def _route_to(self, table):
        if self._is_routed:
            super()._route_to(table)

    async def _ask(self, request, expected):
        try:
            return await super()._ask(request, expected)
        except Refused:
            self.history.refused.add(request.id)
            raise

    def _note(self, message):
        if isinstance(message, to_client.Entered):
            self._is_arriving = True
        # On the way to another table, the last one's changes still come.
        elif isinstance(message, to_client.Snapshot | to_client.Change) and self._view is not None:
            view, history = self.view, self.history
            history.sights.append(Sight(fingerprint(view), self._is_arriving and view.paused))
            history.pauses += view.paused and not self._was_paused
            if self._is_arriving:
                history.arrivals.append(time.monotonic())
            self._is_arriving, self._was_paused = False, view.paused
