"""A relay between one server and one Redis, which counts writes and can lose their replies."""

import re
from collections import Counter

from tests.faults.relay import Pipe, Relay
from vorhand.store.redis import scripts

# With only six words it has no appends, and is the server's check of the store.
_COMMIT = re.compile(
    rb"\*(?!6\r)\d+\r\n\$7\r\nEVALSHA\r\n\$40\r\n" + scripts.COMMIT._digest.encode()
)
# After its count, the commit script lists the appends that it did not store.
_ALL_STORED = b"*1\r\n:"


class _TappedPipe(Pipe):
    is_subscription = False
    _awaits_commit = False

    def from_near(self, data):
        self.is_subscription |= b"SUBSCRIBE" in data
        self._awaits_commit = _COMMIT.search(data) is not None
        if self.relay.is_blocked:
            self.silence()
        self.relay.seen["commits sent"] += self._awaits_commit
        super().from_near(data)

    def from_far(self, data):
        tap, answers_commit, self._awaits_commit = self.relay, self._awaits_commit, False
        if tap.is_blocked:
            self.silence()
        if answers_commit and data.startswith(b"-OOM"):
            tap.seen["commits refused"] += 1
        if answers_commit and data.startswith(_ALL_STORED):
            tap.seen["commits written"] += 1
            if tap.drop_reply is not None:
                tap.seen["replies dropped"] += 1
                tap.drop_reply(self)
                return
        super().from_far(data)


class Tap(Relay):
    pipe_type = _TappedPipe

    def __init__(self, redis_port):
        super().__init__([redis_port])
        self.redis_port = redis_port
        self.seen = Counter()
        self.is_blocked = False
        # What happens to a connection in place of the reply to a write, if anything.
        self.drop_reply = None
