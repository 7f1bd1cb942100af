"""Queues analyses, grades or hints for a worker."""

import asyncio
from collections import OrderedDict, deque
from collections.abc import Awaitable, Callable, Hashable
from typing import Any, NamedTuple, TypeVar

from vorhand.hosting.limits.allowances import Allowances
from vorhand.hosting.limits.payers import Payer
from vorhand.hosting.tasks import spawn
from vorhand.web.limits import Limits
from vorhand_protocol.errors import OverLimit, Refused

Result = TypeVar("Result")

REMEMBERED = 500


class _Job(NamedTuple):
    question: Hashable
    work: Callable[[], Awaitable[Any]]
    answer: asyncio.Future[Any]


class AnalysisQueue:
    """Addresses take turns, and so do the people of each: asking much delays only oneself."""

    def __init__(self, limits: Limits) -> None:
        self.by_person = Allowances(limits.analyses)
        self._most_waiting = limits.analyses_waiting
        self._waiting: dict[str | None, dict[str, deque[_Job]]] = {}
        self._known: OrderedDict[Hashable, _Job] = OrderedDict()
        # One job at a time, so a computer's move never queues behind more than one hint.
        self._working: asyncio.Task[None] | None = None

    def ask(
        self,
        question: Hashable,
        work: Callable[[], Awaitable[Result]],
        identity: str,
        payer: Payer,
    ) -> asyncio.Future[Result]:
        """A question that was answered lately costs nothing."""
        job = self._known.get(question) or _Job(question, work, asyncio.Future())
        if not job.answer.done():
            self._line_up(job, identity, payer)
        self._known[question] = job
        self._known.move_to_end(question)
        if len(self._known) > REMEMBERED:
            self._known.popitem(last=False)
        return job.answer

    def stop(self) -> None:
        if self._working is not None:
            self._working.cancel()

    def _line_up(self, job: _Job, identity: str, payer: Payer) -> None:
        """Queues the job even if another person has it queued. The earlier turn runs it."""
        address = payer.address.name
        own = self._waiting.get(address, {}).get(identity) or deque()
        if len(own) >= self._most_waiting or not (
            self.by_person[identity].take() and payer.take("analyses")
        ):
            raise Refused(OverLimit("analyses"))
        own.append(job)
        self._waiting.setdefault(address, {})[identity] = own
        self._working = self._working or spawn(self._work())

    async def _work(self) -> None:
        while self._waiting:
            address, people = next(iter(self._waiting.items()))
            identity, own = next(iter(people.items()))
            await self._answer(own[0])
            own.popleft()
            # The person and the address go to the back, behind whoever has come meanwhile.
            del people[identity], self._waiting[address]
            if own:
                people[identity] = own
            if people:
                self._waiting[address] = people
        self._working = None

    async def _answer(self, job: _Job) -> None:
        if not job.answer.done():
            try:
                job.answer.set_result(await job.work())
            except Exception as fault:
                self._known.pop(job.question, None)
                job.answer.set_exception(fault)
