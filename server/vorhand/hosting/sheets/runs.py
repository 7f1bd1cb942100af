"""The open balances that each evening of a sheet takes over from the evenings before it.

They are noted on the later sheet, since the earlier ones may expire.
"""

from functools import partial
from itertools import pairwise

from msgspec.structs import replace

from vorhand.hosting.logs.charged_store import free_of_charge
from vorhand.hosting.logs.service import Logs
from vorhand.hosting.refusals import unless_refused
from vorhand.hosting.sheets.service import SHEET, KeptSheet, SheetDocument, ledger_of
from vorhand.sheets.ledger import carried_by
from vorhand.sheets.state import NewHead
from vorhand.skat.settlement import Balances, left_open
from vorhand_protocol.errors import NoSuchTable, TableBroken


async def brought_into(logs: Logs, document: SheetDocument) -> Balances:
    """Recomputes the balances, from the latest earlier evening whose own cannot have changed."""
    run = [document]
    while earlier := await _evening(logs, run[0].state.sheet.head.previous):
        run.insert(0, earlier)
        head = earlier.state.sheet.head
        # Format 1 settled as if everyone had played all evening.
        if head.refolded is None and not (earlier.state.format == 1 and head.carried):
            break
    return await carry_forward(run)


async def from_here(logs: Logs, document: SheetDocument) -> list[SheetDocument]:
    run = [document]
    while later := await _evening(logs, run[-1].state.sheet.head.next):
        run.append(later)
    return run


async def carry_forward(run: list[SheetDocument], *, will_change: bool = False) -> Balances:
    """Notes on each sheet the balances that the one before leaves open, and gives the last one's.

    If the first `will_change`, all later ones get a `refolded`, so that readers recompute them.
    """
    brought = run[0].state.sheet.head.brought
    for earlier, later in pairwise(run):
        brought = left_open((await ledger_of(earlier)).settlement())
        note = partial(_bringing, brought, will_change)
        # Asked first, since `perform` is refused while play is paused.
        if note(later.state):
            with free_of_charge():
                await later.perform("", "", note)
    return brought


def _bringing(brought: Balances, will_change: bool, kept: KeptSheet) -> NewHead | None:
    old = kept.sheet.head
    new, is_first = replace(old, refolded=brought), old.refolded is None
    if is_first and kept.format == 1:
        new = replace(new, dropped=brought)
    is_news = set(carried_by(new)) != set(carried_by(old))
    return NewHead(new) if is_news or (is_first and will_change) else None


async def _evening(logs: Logs, sheet_id: str | None) -> SheetDocument | None:
    with unless_refused(NoSuchTable, TableBroken):
        return await logs.documents.get(SHEET, sheet_id) if sheet_id else None
    return None
