"""A TCP relay on loopback whose connections can be cut or silenced."""

import asyncio

from tests.support.ports import HOST


class _End(asyncio.Protocol):
    def __init__(self, pipe, receive):
        self._pipe = pipe
        self.data_received = receive
        self.transport = None

    def connection_made(self, transport):
        self.transport = transport
        self._pipe.on_connected(self)

    def connection_lost(self, error):
        self._pipe.on_lost()


class Pipe:
    """One relayed connection, from the near end that opened it to the far end."""

    def __init__(self, relay):
        self.relay = relay
        self.near, self.far = _End(self, self.from_near), _End(self, self.from_far)
        self.port = None
        # Half-open: nothing passes, and neither end learns that the other has gone.
        self.is_silent = False
        self._early = []

    def from_near(self, data):
        if self.far.transport is None:
            self._early.append(data)
        else:
            self._pass_on(data, self.far)

    def from_far(self, data):
        self._pass_on(data, self.near)

    def silence(self):
        self.is_silent = True

    def cut(self):
        self.relay.pipes.pop(self, None)
        for end in (self.near, self.far):
            if end.transport is not None:
                end.transport.close()

    def on_connected(self, end):
        if end is self.near:
            self.relay.pipes[self] = None
            self.on_accepted()
        elif self.near.transport.is_closing():
            self.cut()
        else:
            self._pass_on(b"".join(self._early), self.far)

    def on_accepted(self):
        self.connect(self.relay.destinations())

    def connect(self, ports):
        self._connecting = asyncio.create_task(self._connect(ports))

    def on_lost(self):
        ends = (self.near.transport, self.far.transport)
        if not self.is_silent or all(end is None or end.is_closing() for end in ends):
            self.cut()

    async def _connect(self, ports):
        for port in ports:
            try:
                await asyncio.get_running_loop().create_connection(lambda: self.far, HOST, port)
            except OSError:
                continue
            self.port = port
            return
        self.cut()

    def _pass_on(self, data, end):
        if not self.is_silent and not end.transport.is_closing():
            end.transport.write(data)


class Relay:
    """With several ports it is a round-robin balancer, which passes over those that refuse."""

    pipe_type = Pipe

    def __init__(self, ports):
        self._ports = list(ports)
        # A dict for its order, so that a seed picks alike.
        self.pipes = {}

    async def __aenter__(self):
        loop = asyncio.get_running_loop()
        self._server = await loop.create_server(self._accept, HOST, 0, backlog=4096)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for pipe in list(self.pipes):
            pipe.cut()

    def destinations(self):
        self._ports = [*self._ports[1:], self._ports[0]]
        return self._ports

    def open_pipes(self):
        return [pipe for pipe in self.pipes if pipe.port and not pipe.is_silent]

    def _accept(self):
        return self.pipe_type(self).near
