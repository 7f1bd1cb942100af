"""Score sheets as a stored kind."""

from vorhand.hosting.limits.pacing import in_slices
from vorhand.hosting.logs.service import Logs
from vorhand.hosting.privacy.document_expiry import DocumentExpiry, ReasonsToKeep
from vorhand.hosting.privacy.kinds import Export, StoredKind, Sweep
from vorhand.hosting.refusals import unless_refused
from vorhand.hosting.sheets import later_links, people, personal_data, runs, service
from vorhand.sheets.ledger import Ledger
from vorhand.sheets.state import Sheet
from vorhand.skat.settlement import left_open
from vorhand_protocol.errors import NoSuchTable


async def _expire(sweep: Sweep) -> None:
    await personal_data.index_format_1(sweep.logs.store)
    await DocumentExpiry(service.SHEET, service.BLANK, service.WRITTEN, _reasons_to_keep).run(sweep)


async def _reasons_to_keep(logs: Logs, kept: service.KeptSheet) -> ReasonsToKeep:
    sheet, ledger = kept.sheet, Ledger(Sheet(kept.sheet.head))
    await in_slices(ledger.updating(sheet))
    is_open = bool(left_open(ledger.settlement()))
    if sheet.head.next is not None:
        with unless_refused(NoSuchTable):
            # Once the next evening has noted what this one leaves open, it holds that money.
            await runs.brought_into(logs, await logs.documents.get(service.SHEET, sheet.head.next))
            is_open = False
    description = f"a sheet with {len(sheet.lines)} lines"
    return ReasonsToKeep(service.has_list(sheet), is_open, 0, description)


SHEET_KIND = StoredKind(
    prefix=people.owner_of(""),
    export=Export("sheets", personal_data.read_data),
    erase=personal_data.erase,
    expire=_expire,
    hand_over=lambda it: personal_data.hand_over(it.store, it.identity, it.heir),
    use_rankings=(service.BLANK, service.WRITTEN),
    keep_later=later_links.keep_later,
    predecessor=later_links.evening_before,
)
