"""A relay in the place of the shipped proxy: it sends the sockets of one route to one server."""

import random
import re

from tests.faults.relay import Pipe, Relay


class _RoutedPipe(Pipe):
    def __init__(self, relay):
        super().__init__(relay)
        self._request = b""

    def from_near(self, data):
        super().from_near(data)
        if b"\n" not in self._request:
            self._request += data
            if b"\n" in self._request:
                route = re.match(rb"GET /ws\?route=(\w+)", self._request)
                self.connect(self.relay.destinations(route and route[1].decode()))

    def on_accepted(self):
        """The request's first line decides where it goes."""


class Balancer(Relay):
    """A route whose server refuses goes to its second choice, and so on."""

    pipe_type = _RoutedPipe

    def destinations(self, route=None):
        if route is None:
            return super().destinations()
        return random.Random(route).sample(sorted(self._ports), len(self._ports))
