"""A player's reports and blocks."""

from vorhand.hosting.clock import now_ms
from vorhand.hosting.text import clean_text
from vorhand.moderation import blocks, evidence, reports
from vorhand.web.caller import COST_OF_READING, Caller
from vorhand.web.requests.registry import handler
from vorhand.web.requests.table_access import table_open_to
from vorhand_protocol.errors import NoSuchSubject, OverLimit, Refused
from vorhand_protocol.moderation import (
    Block,
    Blocks,
    GetBlocks,
    NameOfProfile,
    Report,
    Subject,
    Unblock,
    WholeRoom,
)


@handler
async def report(request: Report, caller: Caller) -> None:
    stored = reports.StoredReport(now_ms(), await _evidence_of(request.subject, caller))
    if not caller.payer.take("reports"):
        raise Refused(OverLimit("reports"))
    addresses = caller.services.moderation.addresses_of(stored.accused)
    owner = await reports.file(
        caller.hub.store, stored.evidence, caller.identity, clean_text(request.note), addresses
    )
    caller.hub.logs.peers.tell_changed(owner)


@handler
async def block(request: Block, caller: Caller) -> Blocks:
    person = (await _evidence_of(request.subject, caller)).reported
    if person is None or person.identity in ("", caller.identity):
        raise Refused(NoSuchSubject())
    entry = blocks.StoredBlock(person.identity, person.name, now_ms())
    entries = await blocks.add(caller.hub.store, caller.identity, (entry,))
    await caller.services.moderation.announce(blocks.owner_of(caller.identity))
    return _shown(request.id, entries)


@handler
async def unblock(request: Unblock, caller: Caller) -> Blocks:
    caller.spend(COST_OF_READING)
    entries = await blocks.remove(caller.hub.store, caller.identity, request.block)
    await caller.services.moderation.announce(blocks.owner_of(caller.identity))
    return _shown(request.id, entries)


@handler
async def get_blocks(request: GetBlocks, caller: Caller) -> Blocks:
    return _shown(request.id, await blocks.read(caller.hub.store, caller.identity))


def _shown(request_id: str, entries: blocks.StoredBlocks) -> Blocks:
    return Blocks(request_id, tuple(each.shown() for each in entries))


async def _evidence_of(subject: Subject, caller: Caller) -> evidence.Evidence:
    """Refuses a subject at a table that the caller may not see."""
    caller.spend(COST_OF_READING)
    if isinstance(subject, NameOfProfile):
        return await evidence.of_profile(caller.hub.store, subject.profile)
    if isinstance(subject, WholeRoom):
        with caller.limiting_guesses():
            room = (await caller.hub.rooms.get(subject.room)).document
        return evidence.in_room(room.owner, room.state, room.names, subject.entrant)
    if caller.following.table is not None and caller.following.table[0].id == subject.table:
        live, _ = caller.at_table()
    else:
        live = await table_open_to(caller, subject.table, None)
    return await evidence.at_table(caller.hub.store, live, subject, caller.identity)
