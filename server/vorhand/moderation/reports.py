"""Open reports. Each is a cell, which all who report the same thing share. Closing deletes it."""

from collections.abc import AsyncIterator, Callable, Collection

from msgspec.structs import replace

from vorhand.accounts.cells import Cell, read_cells
from vorhand.hosting.clock import now_ms
from vorhand.hosting.keys import digest_of
from vorhand.hosting.logs.deletions import log_deletion
from vorhand.hosting.privacy.kinds import Erasure, Sweep
from vorhand.moderation.evidence import Evidence
from vorhand.moderation.sanctions import MAX_MARKS
from vorhand.store.interface import SetRank, Store
from vorhand_protocol.base import Value
from vorhand_protocol.errors import OverLimit, Refused

# By when they were made.
OPEN = "open-reports"
MAX_OPEN_PER_PERSON = 20
MAX_REPORTERS = 10
AT_ONCE = 100
PREFIX = "report:"


class Reporter(Value, frozen=True, array_like=True):
    identity: str
    at: int
    note: str
    # As in `Evidence`.
    secret_deal: int | None


class Case(Value, frozen=True):
    at: int
    evidence: Evidence
    reporters: tuple[Reporter, ...] = ()
    # Digests of where the reported person was, who may be gone by the time of a ban.
    addresses: tuple[str, ...] = ()

    @property
    def accused(self) -> str:
        return self.evidence.reported.identity if self.evidence.reported else ""

    def people(self) -> set[str]:
        quoted = {quote.identity for quote in self.evidence.context}
        return {self.accused, *quoted, *(each.identity for each in self.reporters)} - {""}

    def without(self, identity: str) -> "Case":
        """Whoever is reported stays in it, or erasing would be a way to escape the operator."""
        context = tuple(
            each
            for each in self.evidence.context
            if each.identity != identity or identity == self.accused
        )
        reporters = tuple(each for each in self.reporters if each.identity != identity)
        return replace(self, evidence=replace(self.evidence, context=context), reporters=reporters)


def reports_by(identity: str) -> str:
    return f"reports-by:{identity}"


def reports_naming(identity: str) -> str:
    return f"reports-naming:{identity}"


async def file(
    store: Store, evidence: Evidence, identity: str, note: str, addresses: Collection[str]
) -> str:
    """Gives the report's owner. Sending the same again changes nothing."""
    is_one_text = evidence.kind not in ("table", "room")
    same = evidence.reported if is_one_text else (evidence.reported, evidence.context)
    owner = PREFIX + digest_of(repr((evidence.place, same)))
    own = dict(await store.read_ranking(reports_by(identity), MAX_OPEN_PER_PERSON))
    if owner in own:
        return owner
    if len(own) >= MAX_OPEN_PER_PERSON:
        raise Refused(OverLimit("reports"))

    def joined(case: Case | None) -> Case:
        case = case or Case(now_ms(), evidence, addresses=tuple(addresses)[:MAX_MARKS])
        others = [each for each in case.reporters if each.identity != identity]
        reporters = (*others, Reporter(identity, now_ms(), note, evidence.secret_deal))
        return replace(case, reporters=reporters[:MAX_REPORTERS])

    await _update(store, owner, joined)
    return owner


async def read(store: Store, owner: str) -> Case | None:
    return await Cell(store, owner, Case).read()


async def read_ranked(
    store: Store, ranking: str, count: int, up_to: int | None = None
) -> dict[str, Case]:
    """By owner, newest first."""
    owners = [owner for owner, _ in await store.read_ranking(ranking, count, up_to=up_to)]
    cases = await read_cells(store, owners, Case) if owners else []
    return {owner: case for owner, case in zip(owners, cases, strict=True) if case}


async def read_all_naming(store: Store, identity: str) -> AsyncIterator[tuple[str, Case]]:
    count = AT_ONCE
    while len(ranked := await store.read_ranking(reports_naming(identity), count)) == count:
        count *= 4
    for owner, _ in ranked:
        if (case := await read(store, owner)) is not None:
            yield owner, case


async def change(store: Store, owner: str, how: Callable[[Case], Case]) -> None:
    """Does nothing to a report that has been closed."""

    def changed(case: Case | None) -> Case:
        if case is None:
            raise _Closed
        return how(case)

    try:
        await _update(store, owner, changed)
    except _Closed:
        return


async def delete(store: Store, owner: str, why: str) -> None:
    if await Cell(store, owner, Case).delete():
        log_deletion(owner, f"a report, {why}")


async def erase(erasure: Erasure) -> None:
    store, identity = erasure.store, erasure.identity
    async for owner, case in read_all_naming(store, identity):
        if case.accused == identity and erasure.by_operator:
            await delete(store, owner, "with the person whom it was about")
        else:
            await change(store, owner, lambda each: each.without(identity))


async def expire(sweep: Sweep) -> None:
    while due := await read_ranked(sweep.logs.store, OPEN, AT_ONCE, sweep.abandoned_up_to):
        for owner in due:
            await delete(sweep.logs.store, owner, "which nobody had closed")


class _Closed(Exception):
    pass


async def _update(store: Store, owner: str, how: Callable[[Case | None], Case]) -> None:
    before: set[str] = set()

    def rankings(case: Case) -> set[str]:
        by = [reports_by(each.identity) for each in case.reporters]
        return {OPEN, *by, *map(reports_naming, case.people())}

    def changed(case: Case | None) -> Case:
        nonlocal before
        before = rankings(case) if case else set()
        return how(case)

    def ranks(case: Case) -> list[SetRank]:
        after = rankings(case)
        return [SetRank(name, case.at if name in after else None) for name in before ^ after]

    await Cell(store, owner, Case, ranks).update(changed)
