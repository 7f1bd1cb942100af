"""One connection to one server, with one deadline and no retries.

This uses redis-py's connections but not its clients, which cost more CPU than a batch of moves,
repeat writes on their own, and cannot keep a write and its WAIT on one cluster connection.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from time import monotonic
from typing import Any, NewType

import hiredis
from redis.asyncio import Connection
from redis.exceptions import AuthenticationError, RedisError, ResponseError

from vorhand.store.interface import StoreDamaged, StoreUnavailable, StoreUnfit
from vorhand.store.redis.url import Endpoint

TIMEOUT = 2.0
SECONDS_BETWEEN_CHECKS = 5.0

Argument = bytes | str | int
Command = NewType("Command", bytes)


def command(*arguments: Argument) -> Command:
    """Packs the command now, so that a bad argument fails its caller and not a whole batch."""
    return Command(hiredis.pack_command(arguments))  # type: ignore[arg-type]


class Misconfigured(StoreUnavailable):
    """Redis answers, but cannot be used until the operator changes something."""


Check = Callable[["RedisLink"], Awaitable[None]]


class RedisLink:
    """Connects when needed. For one caller at a time.

    `check` must pass on each new connection, since Redis may have restarted with other settings,
    and again every few seconds, since they can also be changed while it runs.
    """

    def __init__(
        self, endpoint: Endpoint, timeout: float = TIMEOUT, check: Check | None = None
    ) -> None:
        self.endpoint = endpoint
        self._check = check
        self._checked_until = 0.0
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

    async def run_checked(self, commands: Sequence[Command]) -> list[Any]:
        """Like `run`, but first replaces a connection that the server has closed."""
        try:
            broken = self._connection.is_connected and await self._connection.can_read()
        except RedisError:
            broken = True
        if broken:
            await self.close()
        if self._check and (not self._connection.is_connected or monotonic() > self._checked_until):
            self._checked_until = 0.0
            await self._check(self)
            self._checked_until = monotonic() + SECONDS_BETWEEN_CHECKS
        return await self.run(commands)

    async def run(self, commands: Sequence[Command]) -> list[Any]:
        """One round trip. The reply to a command that Redis refused is a ResponseError."""
        try:
            async with asyncio.timeout(self._timeout):
                await self._connection.send_packed_command(b"".join(commands), check_health=False)
                return [await self._read_reply() for _ in commands]
        except (RedisError, OSError) as error:
            await self.close()
            raise self.failure(error) from None

    async def ask(self, *commands: Command) -> list[Any]:
        """Like `run_checked`, but Redis must accept them all."""
        return self.accepted(await self.run_checked(commands))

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
        """A subscription's next message, or None if none comes within `patience` seconds."""
        try:
            return await self._connection.read_response(timeout=patience)
        except RedisError as error:
            raise self.failure(error) from None

    async def close(self) -> None:
        await self._connection.disconnect(nowait=True)

    def failure(self, error: Exception) -> StoreUnavailable:
        if isinstance(error, AuthenticationError):
            return Misconfigured(f"Redis at {self.endpoint} refused the URL's user or password.")
        reason = str(error) or f"no answer in {self._timeout:g} seconds"
        # Redis quotes an unknown command's arguments, which for AUTH would log the password.
        reason = reason.partition(", with args")[0]
        if is_damage(reason):
            return StoreDamaged(f"Redis at {self.endpoint} holds a damaged key: {reason}")
        return StoreUnavailable(f"Redis at {self.endpoint} is not available: {reason}")

    async def _read_reply(self) -> Any:
        try:
            return await self._connection.read_response()
        except ResponseError as error:
            return error


def pairs(reply: list[Any]) -> dict[str, Any]:
    """Redis sends a map as names and values in turn."""
    return dict(zip(map(bytes.decode, reply[::2]), reply[1::2], strict=True))


def info_value(info: bytes, name: bytes) -> bytes:
    """The value of one field in the reply to INFO. Empty if the field is missing."""
    return info.partition(b"\n" + name + b":")[2].partition(b"\r")[0]


def is_damage(error: str) -> bool:
    return "WRONGTYPE" in error
