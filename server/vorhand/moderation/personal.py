"""A person's reports, blocks and sanctions: handing them out, erasing them, and their expiry."""

from vorhand.hosting.clock import DAY_MS
from vorhand.hosting.privacy.retention import Retention
from vorhand.moderation import blocks, reports, sanctions
from vorhand.store.interface import Store
from vorhand_protocol.moderation import ModerationData, OwnReport


async def read_data(store: Store, identity: str) -> ModerationData:
    """Nothing in it tells who has reported or blocked the person."""
    record = await sanctions.read_record(store, identity)
    own: list[OwnReport] = []
    quoted: set[str] = set()
    addresses = {mark.address for mark in record.marks}
    async for _, case in reports.read_all_naming(store, identity):
        evidence = case.evidence
        own += [
            OwnReport(each.at, evidence.kind, each.note)
            for each in case.reporters
            if each.identity == identity
        ]
        for quote in filter(None, (evidence.reported, *evidence.context)):
            if quote.identity == identity:
                quoted |= {quote.name, quote.text}
        if case.accused == identity:
            addresses.update(case.addresses)
    blocked = tuple(each.shown() for each in await blocks.read(store, identity))
    texts = tuple(sorted(quoted - {""}))
    return ModerationData(blocked, tuple(own), texts, record.told(), len(addresses))


async def erase(store: Store, identity: str, *, keep_reported: bool) -> tuple[str, str]:
    """Gives the owners of which running servers must hear."""
    await reports.erase(store, identity, keep_reported=keep_reported)
    await blocks.erase(store, identity)
    if identity in (await sanctions.cell_of(store).read() or ()):
        await sanctions.change_record(store, identity, sanctions.Record.without_texts)
    return sanctions.OWNER, blocks.owner_of(identity)


async def sweep(store: Store, retention: Retention, now: int) -> None:
    await sanctions.drop_ended(store, now)
    if retention.days is not None:
        await reports.drop_older(store, now - retention.days * DAY_MS)
        await blocks.drop_abandoned(store, now)
