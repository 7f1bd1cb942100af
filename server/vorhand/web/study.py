"""Lends the computer players' workers to analyses and hints, but never ahead of live tables."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable
from typing import Any, TypeVar

from vorhand.web.limits import Allowances, Limits
from vorhand_protocol.errors import OverLimit, Refused

Found = TypeVar("Found")

REMEMBERED = 500


class Study:
    def __init__(self, limits: Limits) -> None:
        self.by_person = Allowances(limits.analyses)
        self.by_address = Allowances(limits.analyses_per_address)
        self._most_waiting = limits.analyses_waiting
        # One job at a time, so a computer's move never queues behind more than one.
        self._turn = asyncio.Lock()
        self._unfinished: set[asyncio.Task[Any]] = set()
        self._known: OrderedDict[Hashable, asyncio.Task[Any]] = OrderedDict()

    def find(
        self,
        question: Hashable,
        work: Callable[[], Awaitable[Found]],
        identity: str,
        address: str | None,
    ) -> asyncio.Task[Found]:
        """A question that was asked lately, or is being worked on, costs nothing."""
        if question not in self._known:
            self._admit(identity, address)
            task = self._known[question] = asyncio.create_task(self._in_turn(work))
            self._unfinished.add(task)
            task.add_done_callback(lambda _: self._finished(question, task))
            if len(self._known) > REMEMBERED:
                self._known.popitem(last=False)
        self._known.move_to_end(question)
        return self._known[question]

    def stop(self) -> None:
        for task in self._unfinished:
            task.cancel()

    def _admit(self, identity: str, address: str | None) -> None:
        if not (
            len(self._unfinished) < self._most_waiting
            and self.by_person[identity].take()
            and (address is None or self.by_address[address].take())
        ):
            raise Refused(OverLimit("analyses"))

    async def _in_turn(self, work: Callable[[], Awaitable[Found]]) -> Found:
        async with self._turn:
            return await work()

    def _finished(self, question: Hashable, task: asyncio.Task[Any]) -> None:
        self._unfinished.discard(task)
        if task.cancelled() or task.exception() is not None:
            self._known.pop(question, None)
