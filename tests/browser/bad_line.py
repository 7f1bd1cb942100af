"""A loopback proxy that behaves like a poor mobile connection."""

import asyncio
import contextlib


class BadLine:
    def __init__(self, port, delay=0.0):
        self._port = port
        self._delay = delay
        self._writers = set()
        self._silenced = set()
        self._is_down = False

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.cut()

    def cut(self):
        for writer in self._writers:
            writer.transport.abort()

    @contextlib.contextmanager
    def down(self):
        """No connection at all, for as long as this lasts."""
        self._is_down = True
        self.cut()
        yield
        self._is_down = False

    def fall_silent(self):
        """The open connections swallow everything from now on, and neither end is told."""
        self._silenced |= self._writers

    async def _connect(self, from_browser, to_browser):
        if self._is_down:
            to_browser.transport.abort()
            return
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
        self._writers |= {to_browser, to_server}
        await asyncio.gather(
            self._carry(from_browser, to_server), self._carry(from_server, to_browser)
        )

    async def _carry(self, reader, writer):
        with contextlib.suppress(ConnectionError):
            while data := await reader.read(65536):
                await asyncio.sleep(self._delay)
                if writer not in self._silenced and not writer.is_closing():
                    writer.write(data)
        if writer not in self._silenced:
            writer.close()
