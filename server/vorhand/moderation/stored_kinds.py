"""The stored kinds of this package, which share one export."""

from vorhand.accounts.cells import later_value
from vorhand.hosting.privacy.kinds import Export, NotNeeded, StoredKind
from vorhand.moderation import blocks, reports, sanctions
from vorhand.store.interface import Store
from vorhand_protocol.moderation import ModerationData, OwnReport


async def _read_data(store: Store, identity: str) -> ModerationData:
    """Nothing in it tells who has reported or blocked the person."""
    record = await sanctions.read_sanctions(store, identity)
    own: list[OwnReport] = []
    quoted: set[str] = set()
    addresses = {seen.address for seen in record.addresses_seen}
    async for _, report in reports.read_all_naming(store, identity):
        evidence = report.evidence
        own += [
            OwnReport(each.at, evidence.kind, each.note)
            for each in report.reporters
            if each.identity == identity
        ]
        for quote in filter(None, (evidence.reported, *evidence.context)):
            if quote.identity == identity:
                quoted |= {quote.name, quote.text}
        if report.accused == identity:
            addresses.update(report.addresses)
    blocked = tuple(each.shown() for each in await blocks.read(store, identity))
    texts = tuple(sorted(quoted - {""}))
    return ModerationData(blocked, tuple(own), texts, record.shown(), len(addresses))


_EXPORT = Export("moderation", _read_data)
REPORT_KIND = StoredKind(
    prefix=reports.PREFIX,
    export=_EXPORT,
    erase=reports.erase,
    expire=reports.expire,
    hand_over=NotNeeded("It says who did what at the time."),
)
BLOCKS_KIND = StoredKind(
    prefix=blocks.PREFIX,
    export=_EXPORT,
    erase=blocks.erase,
    expire=blocks.expire,
    hand_over=blocks.hand_over,
)
SANCTIONS_KIND = StoredKind(
    prefix=sanctions.OWNER,
    export=_EXPORT,
    erase=sanctions.erase,
    expire=sanctions.expire,
    keep_later=later_value(sanctions.AllSanctions, lambda own, later: own | later),
    hand_over=NotNeeded("Only the operator sanctions someone."),
)
