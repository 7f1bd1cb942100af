"""Open reports. Each is a cell, which all who report the same thing share. Closing deletes it."""

from collections.abc import AsyncIterator, Callable, Collection

from msgspec.structs import replace

from vorhand.accounts.cells import Cell, read_cells
from vorhand.hosting.clock import now_ms
from vorhand.hosting.keys import digest_of
from vorhand.hosting.logs.deletions import log_deletion
from vorhand.hosting.privacy.kinds import Erasure, Sweep
from vorhand.moderation.evidence import Evidence
from vorhand.moderation.sanctions import MAX_ADDRESSES
from vorhand.store.interface import Store
from vorhand_protocol.base import Value
from vorhand_protocol.errors import OverLimit, Refused

# A ranking, by when they were made.
OPEN = "open-reports"
MAX_OPEN_PER_PERSON = 20
MAX_REPORTERS = 10
AT_ONCE = 100
PREFIX = "report:"


class Reporter(Value, frozen=True, array_like=True):
    identity: str
    at: int
    note: str
    # The deal whose cards the note may give away, as in `Evidence`.
    secret_deal: int | None


class StoredReport(Value, frozen=True):
    at: int
    evidence: Evidence
    reporters: tuple[Reporter, ...] = ()
    # Digests of the reported person's addresses, since they may be offline when they are banned.
    addresses: tuple[str, ...] = ()

    @property
    def accused(self) -> str:
        return self.evidence.reported.identity if self.evidence.reported else ""

    def people(self) -> set[str]:
        quoted = {quote.identity for quote in self.evidence.context}
        return {self.accused, *quoted, *(each.identity for each in self.reporters)} - {""}

    def without(self, identity: str) -> "StoredReport":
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

    def joined(report: StoredReport | None) -> StoredReport:
        report = report or StoredReport(
            now_ms(), evidence, addresses=tuple(addresses)[:MAX_ADDRESSES]
        )
        others = [each for each in report.reporters if each.identity != identity]
        reporters = (*others, Reporter(identity, now_ms(), note, evidence.secret_deal))
        return replace(report, reporters=reporters[:MAX_REPORTERS])

    await _cell(store, owner).update(joined)
    return owner


async def read(store: Store, owner: str) -> StoredReport | None:
    return await _cell(store, owner).read()


async def read_ranked(
    store: Store, ranking: str, count: int, up_to: int | None = None
) -> dict[str, StoredReport]:
    """By owner, newest first."""
    owners = [owner for owner, _ in await store.read_ranking(ranking, count, up_to=up_to)]
    return await read_cells(store, owners, StoredReport)


async def read_all_naming(store: Store, identity: str) -> AsyncIterator[tuple[str, StoredReport]]:
    count = AT_ONCE
    while len(ranked := await store.read_ranking(reports_naming(identity), count)) == count:
        count *= 4
    for owner, _ in ranked:
        if (report := await read(store, owner)) is not None:
            yield owner, report


async def change(store: Store, owner: str, how: Callable[[StoredReport], StoredReport]) -> None:
    """Does nothing to a report that has been closed."""
    await _cell(store, owner).update_if_present(how)


async def delete(store: Store, owner: str, why: str) -> None:
    if await _cell(store, owner).delete():
        log_deletion(owner, f"a report, {why}")


async def erase(erasure: Erasure) -> None:
    store, identity = erasure.store, erasure.identity
    async for owner, report in read_all_naming(store, identity):
        if report.accused == identity and erasure.by_operator:
            await delete(store, owner, "with the person whom it was about")
        else:
            await change(store, owner, lambda each: each.without(identity))


async def expire(sweep: Sweep) -> None:
    while due := await read_ranked(sweep.logs.store, OPEN, AT_ONCE, sweep.abandoned_up_to):
        for owner in due:
            await delete(sweep.logs.store, owner, "which nobody had closed")


def _cell(store: Store, owner: str) -> Cell[StoredReport]:
    def ranks(report: StoredReport) -> dict[str, int]:
        by = [reports_by(each.identity) for each in report.reporters]
        return dict.fromkeys([OPEN, *by, *map(reports_naming, report.people())], report.at)

    return Cell(store, owner, StoredReport, ranks)
