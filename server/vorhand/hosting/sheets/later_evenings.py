"""Passes a change to a closed evening on to the balances that the later evenings carry."""

import contextlib
from collections.abc import AsyncIterator
from functools import partial
from itertools import pairwise

from msgspec.structs import replace

from vorhand.hosting.logs.charged_store import free_of_charge
from vorhand.hosting.logs.service import Logs
from vorhand.hosting.refusals import unless_refused
from vorhand.hosting.sheets.service import SHEET, KeptSheet, SheetDocument, ledger_of, mend_carried
from vorhand.sheets.restoring import carrying
from vorhand.sheets.state import NewHead
from vorhand.skat.settlement import Balances, left_open
from vorhand.store.interface import SetField
from vorhand_protocol.errors import NoSuchTable, Refused, Unavailable

# A record whose fields are the earlier evenings whose change may not have arrived here yet.
AWAITED = "awaited"


async def after(logs: Logs, document: SheetDocument) -> list[SheetDocument]:
    later = [document]
    while each := await _next_of(logs, later[-1]):
        later.append(each)
    return later[1:]


@contextlib.asynccontextmanager
async def following(
    logs: Logs, document: SheetDocument, later: list[SheetDocument]
) -> AsyncIterator[None]:
    """Around a change to `document`. If it is cut short, opening a later evening finishes it."""
    for earlier, each in pairwise([document, *later]):
        if each.state.sheet.head.taken_over is None:
            await mend_carried(logs, each)
            await each.perform("", "", partial(_taking_over, await _left_open(earlier)))
        await logs.store.change(each.owner, [SetField(AWAITED, document.id, b"1")])
    try:
        yield
    except Refused as refusal:
        # After Unavailable, the change may yet be stored.
        if not isinstance(refusal.reason, Unavailable):
            await _finish(logs, document, later)
        raise
    await _finish(logs, document, later)


async def finish_carrying(logs: Logs, document: SheetDocument) -> None:
    if document.state.sheet.head.previous is None:
        return
    [awaited] = await logs.store.read_records([document.owner], AWAITED)
    for changed in awaited:
        # The sheet must still open on a full store, or if the earlier one has been deleted.
        with unless_refused(NoSuchTable, Unavailable), free_of_charge():
            await _pass_on(logs, await logs.documents.get(SHEET, changed))


async def catch_up_next(logs: Logs, document: SheetDocument) -> None:
    """For a next evening that was being opened while this one changed."""
    if (later := await _next_of(logs, document)) and await _carry(document, later):
        await _pass_on(logs, later)


async def _finish(logs: Logs, document: SheetDocument, later: list[SheetDocument]) -> None:
    await _pass_on(logs, document)
    with free_of_charge():
        for each in later:
            await logs.store.change(each.owner, [SetField(AWAITED, document.id, None)])


async def _pass_on(logs: Logs, document: SheetDocument) -> None:
    while later := await _next_of(logs, document):
        await _carry(document, later)
        document = later


async def _carry(earlier: SheetDocument, later: SheetDocument) -> bool:
    """Whether `later` changed. It repeats if `earlier` changes meanwhile, or it could be stale."""
    revision, carried_from = later.state.sheet.revision, None
    while carried_from != earlier.state.sheet.revision:
        carried_from = earlier.state.sheet.revision
        await later.perform("", "", partial(_carrying, await _left_open(earlier)))
        await earlier.reread()
    return later.state.sheet.revision != revision


def _carrying(balances: Balances, kept: KeptSheet) -> NewHead | None:
    return carrying(kept.sheet.head, balances)


def _taking_over(balances: Balances, kept: KeptSheet) -> NewHead | None:
    head = kept.sheet.head
    return NewHead(replace(head, taken_over=balances)) if head.taken_over is None else None


async def _left_open(document: SheetDocument) -> Balances:
    return left_open((await ledger_of(document)).settlement())


async def _next_of(logs: Logs, document: SheetDocument) -> SheetDocument | None:
    if (next_id := document.state.sheet.head.next) is not None:
        with unless_refused(NoSuchTable):
            return await logs.documents.get(SHEET, next_id)
    return None
