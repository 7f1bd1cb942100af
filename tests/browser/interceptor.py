"""Stands between one page and the server, to hold back or alter their messages."""

import re

import msgpack


class Interceptor:
    """`outgoing` and `incoming` get each decoded message and may change it in place."""

    def __init__(self):
        self.outgoing = self.incoming = lambda message: None
        self._held = None

    async def attach(self, page):
        await page.route_web_socket(re.compile(r"/ws\?"), self._connect)

    def hold_outgoing(self):
        self._held = []

    def release(self):
        held, self._held = self._held, None
        for frame in held:
            self._to_server(frame)

    def _connect(self, browser):
        self._server = browser.connect_to_server()
        browser.on_message(self._to_server)
        self._server.on_message(lambda frame: browser.send(_altered(frame, self.incoming)))

    def _to_server(self, frame):
        if self._held is None:
            self._server.send(_altered(frame, self.outgoing))
        else:
            self._held.append(frame)


def _altered(frame, alter):
    message = msgpack.unpackb(frame)
    alter(message)
    return msgpack.packb(message)
