"""Entering a table, chatting there, and reading its past."""

import contextlib

from msgspec.structs import replace

from vorhand.hosting import keys
from vorhand.hosting.clock import DAY_MS, now_ms
from vorhand.hosting.limits.pacing import in_slices
from vorhand.hosting.tables import storage
from vorhand.hosting.tables.progress import address_changes
from vorhand.hosting.tables.viewer import Viewer
from vorhand.hosting.tasks import with_store_timeout
from vorhand.skat.scoring import ranked
from vorhand.store.interface import SetRank, StoreUnavailable
from vorhand.tables.lists import accounts_if, seen_by, settlement_if
from vorhand.tables.views import face_of
from vorhand.web.caller import COST_OF_READING, Caller
from vorhand.web.requests.lists import series_at, spend_on_list
from vorhand.web.requests.registry import Sent, handler
from vorhand.web.requests.table_access import link_digest, table_open_to
from vorhand_protocol.errors import NotAllowed, OverLimit, Refused, WrongSeat
from vorhand_protocol.room_errors import RoomRefusal
from vorhand_protocol.to_client import Entered, Receipts, Reviewed, Rows
from vorhand_protocol.to_server import Enter, GetReceipts, GetReview, GetRows, Say, SetFace

ROWS_PER_MESSAGE = 20


@handler
async def enter(request: Enter, caller: Caller) -> Sent[Entered]:
    caller.following.leave_table()
    visitor = caller.visitor
    await caller.services.moderation.read_blocks(caller.identity)
    live = await table_open_to(caller, request.table, request.key)
    digest = await link_digest(caller, live, request.key)
    table = live.table
    invited = digest == table.invitation_digest
    watch_key = request.key if digest == table.watch_digest else None
    if invited and request.key:
        watch_key = keys.watch_key_of(request.key)
    viewer = Viewer(caller.outlet, caller.identity, invited=invited, payer=caller.payer)
    viewer.blocked, viewer.is_operator = visitor.blocked, visitor.is_operator
    viewer.check, viewer.is_program = visitor.check_move, caller.is_program
    # A ban may have come while the table was being read.
    visitor.check_not_banned()
    # The answer goes first, since entering sends the snapshot.
    caller.send(Entered(request.id, watch_key))
    caller.following.enter_table(live, viewer)
    changes = [*address_changes(table, caller.identity, caller.address)]
    # A table that is still looked at must not be deleted as unused.
    if (now := now_ms()) - live.facts.state.since > DAY_MS:
        changes.append(SetRank(storage.IN_USE, now))
    if changes:
        with contextlib.suppress(StoreUnavailable, Refused):
            await caller.hub.store.change(live.owner, changes)
    return Sent()


@handler
async def say(request: Say, caller: Caller) -> None:
    live, viewer = caller.at_table()
    state = live.facts.state
    if state.table.closed:
        raise Refused(NotAllowed("table_closed"))
    if state.table.fixture is not None and state.game is not None and viewer.role.seat is not None:
        raise Refused(RoomRefusal("quiet"))
    caller.spend_on_chat()
    # Spectators are also limited by address, since a new secret would get a fresh limit.
    if viewer.role.seat is None and not caller.payer.take("asides", at=live.id):
        raise Refused(OverLimit("chat"))
    said = await live.chat.say(viewer, request, live.facts)
    caller.hub.logs.peers.tell_chat(live.attendance.elsewhere, live.id, said)


@handler
async def set_face(request: SetFace, caller: Caller) -> None:
    live, viewer = caller.at_table()
    if viewer.role.seat is None:
        raise Refused(WrongSeat())
    if live.table.closed:
        raise Refused(NotAllowed("table_closed"))
    identity, names = caller.identity, live.facts.names
    if face_of(identity, names) == request.face:
        return
    caller.spend_on_chat()
    changes = storage.face_changes(live.table, names, identity, request.face, now_ms())
    await caller.hub.store.change(live.owner, changes)
    caller.hub.tables.reread_everywhere(live.id)
    # The next request is compared with this face, so the table must know it first.
    await with_store_timeout(live.reread())


@handler
async def get_rows(request: GetRows, caller: Caller) -> Rows:
    live, _ = caller.at_table()
    store, scoring = caller.hub.store, request.scoring
    # The series bounds the rows: the store may already have some whose game is not yet durable.
    series = await series_at(caller, request.series or live.table.series)
    first = max(request.first, series.first_deal) if request.series else request.first
    caller.spend(min(max(series.last_deal - first, 0), storage.MAX_ROWS) // ROWS_PER_MESSAGE)
    rows = await live.records.read_rows(store, live.owner, first, series.last_deal)
    settlement = series.settlement
    if request.stake is not None:
        spend_on_list(series.last_deal - series.first_deal, caller)
        all_rows = await live.records.read_all_rows(store, live.owner, series)
        *_, accounts = await in_slices(accounts_if(all_rows, scoring, request.stake))
        settlement = settlement_if(series, accounts, scoring)
    series = replace(series, standings=ranked(series.standings, scoring))
    return Rows(request.id, tuple([seen_by(row, scoring) for row in rows]), settlement, series)


@handler
async def get_review(request: GetReview, caller: Caller) -> Reviewed:
    live, _ = caller.at_table()
    if request.number > live.table.games_finished:
        return Reviewed(request.id, None)
    review = await storage.read_review(caller.hub.store, live.owner, request.number)
    return Reviewed(request.id, live.table.as_shown(review))


@handler
async def get_receipts(request: GetReceipts, caller: Caller) -> Receipts:
    live, _ = caller.at_table()
    caller.spend(min(COST_OF_READING + live.tail.length // 500, 50))
    entries = storage.read_entries(caller.hub.store, live.owner)
    moves = [each.move_id async for each in entries if each.by == caller.identity and each.move_id]
    return Receipts(request.id, tuple(moves))
