"""Hashing passwords with Argon2id, in threads, a few at a time."""

import asyncio
import secrets
import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from vorhand.accounts.credentials import user_key
from vorhand.hosting.limits.payers import one_per_address
from vorhand_protocol.accounts import MIN_PASSWORD
from vorhand_protocol.errors import AccountRefused, Refused, TooManyTries

AT_ONCE = 2
# With a longer queue, a page would give up on its connection before the answer came.
MAX_WAITING = 64
MIN_DIFFERENT_CHARACTERS = 5
Result = TypeVar("Result")

# OWASP's minimum for Argon2id. No parallelism, so that a login takes one core at most.
_hasher = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)


def require_strong(password: str, user: str) -> None:
    is_plain = len(set(password)) < MIN_DIFFERENT_CHARACTERS or user_key(password) == user_key(user)
    if len(password) < MIN_PASSWORD or is_plain:
        raise Refused(AccountRefused("weak_password"))


class Passwords:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(AT_ONCE, "argon2")
        self._waiting = 0

    async def hash(self, password: str) -> str:
        return await self._in_thread(lambda: _hasher.hash(_normalized(password)))

    async def fits(self, password: str, hashed: str | None) -> bool:
        """Does the same work without a hash, so that timing does not reveal which names exist."""
        if not hashed:
            await self.hash(secrets.token_hex())
            return False
        try:
            return await self._in_thread(lambda: _hasher.verify(hashed, _normalized(password)))
        except VerificationError:
            return False

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def _in_thread(self, work: Callable[[], Result]) -> Result:
        async with one_per_address(self):
            if self._waiting >= MAX_WAITING:
                raise Refused(TooManyTries(seconds=5))
            self._waiting += 1
            try:
                return await asyncio.wrap_future(self._threads.submit(work))
            finally:
                self._waiting -= 1


def _normalized(password: str) -> str:
    """One device types ü as one character, and another as two."""
    return unicodedata.normalize("NFKC", password)
