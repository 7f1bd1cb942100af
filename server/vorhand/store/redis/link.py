"""One connection to one server, with one deadline and no retries.

This uses redis-py's connections but not its clients, which cost more CPU than a batch of moves,
repeat writes on their own, and cannot keep a write and its WAIT on one cluster connection.
"""

import asyncio
from collections.abc import Sequence
from typing import Any, NewType

import hiredis
from redis.asyncio import Connection
from redis.exceptions import AuthenticationError, RedisError, ResponseError

from vorhand.store.interface import StoreUnavailable, StoreUnfit
from vorhand.store.redis.url import Endpoint

TIMEOUT = 2.0

Argument = bytes | str | int
Command = NewType("Command", bytes)


def command(*arguments: Argument) -> Command:
    """Packed at once, so that a bad argument fails its caller and not a whole round trip."""
    return Command(hiredis.pack_command(arguments))  # type: ignore[arg-type]


class LoginRefused(StoreUnavailable):
    pass


class Link:
    """Connects when needed. For one caller at a time."""

    def __init__(self, endpoint: Endpoint, timeout: float = TIMEOUT) -> None:
        self.endpoint = endpoint
        self._timeout = timeout
        options: dict[str, Any] = endpoint.options | {
            "protocol": 2,
            "decode_responses": False,
            "driver_info": None,
            "socket_timeout": None,
            "socket_connect_timeout": None,
        }
        try:
            self._connection: Connection = options.pop("connection_class", Connection)(**options)
        except (TypeError, RedisError):
            raise StoreUnfit("The Redis URL has an unknown or unusable option.") from None

    async def begin(self, commands: Sequence[Command]) -> list[Any]:
        """Like `proceed`, but first replaces a connection that the server has closed."""
        try:
            broken = self._connection.is_connected and await self._connection.can_read()
        except RedisError:
            broken = True
        if broken:
            await self.close()
        return await self.proceed(commands)

    async def proceed(self, commands: Sequence[Command]) -> list[Any]:
        """One round trip. The reply to a command that Redis refused is a ResponseError."""
        try:
            async with asyncio.timeout(self._timeout):
                await self._connection.send_packed_command(b"".join(commands), check_health=False)
                return [await self._read_reply() for _ in commands]
        except (RedisError, OSError) as error:
            await self.close()
            raise self.failure(error) from None

    async def ask(self, *commands: Command) -> list[Any]:
        """Like `begin`, but Redis must accept them all."""
        return self.accepted(await self.begin(commands))

    def accepted(self, replies: list[Any]) -> list[Any]:
        for reply in replies:
            if isinstance(reply, ResponseError):
                raise self.failure(reply)
        return replies

    async def send(self, command: Command) -> None:
        """For a subscription, whose replies come through `receive`."""
        try:
            await self._connection.send_packed_command(command, check_health=False)
        except RedisError as error:
            raise self.failure(error) from None

    async def receive(self, patience: float) -> Any:
        """What a subscription brings next, or None if it stays silent."""
        try:
            return await self._connection.read_response(timeout=patience)
        except RedisError as error:
            raise self.failure(error) from None

    async def close(self) -> None:
        await self._connection.disconnect(nowait=True)

    def failure(self, error: Exception) -> StoreUnavailable:
        if isinstance(error, AuthenticationError):
            return LoginRefused(f"Redis at {self.endpoint} refused the URL's user or password.")
        reason = str(error) or f"no answer in {self._timeout:g} seconds"
        # Redis quotes the arguments of a command that it does not know, AUTH included.
        reason = reason.partition(", with args")[0]
        return StoreUnavailable(f"Redis at {self.endpoint} is not available: {reason}")

    async def _read_reply(self) -> Any:
        try:
            return await self._connection.read_response()
        except ResponseError as error:
            return error


def pairs(reply: list[Any]) -> dict[str, Any]:
    """Redis sends a map as names and values in turn."""
    return dict(zip(map(bytes.decode, reply[::2]), reply[1::2], strict=True))
