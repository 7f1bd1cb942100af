"""Entering a table, chatting there, and reading its past."""

import contextlib

from msgspec.structs import replace

from vorhand.hosting import keys
from vorhand.hosting.clock import DAY_MS, now_ms
from vorhand.hosting.limits.pacing import in_slices
from vorhand.hosting.tables import storage
from vorhand.hosting.tables.progress import address_changes
from vorhand.hosting.tables.viewer import Viewer
from vorhand.skat.scoring import ranked
from vorhand.store.interface import SetRank, StoreUnavailable
from vorhand.tables.lists import accounts_if, seen_by, settlement_if
from vorhand.web.requests.lists import series_at, spend_on_list
from vorhand.web.socket.caller import COST_OF_READING, Caller, answer
from vorhand_protocol.errors import NotAllowed, OverLimit, Refused
from vorhand_protocol.room_errors import RoomRefusal
from vorhand_protocol.to_client import Done, Entered, Receipts, Reviewed, Rows
from vorhand_protocol.to_server import Enter, GetReceipts, GetReview, GetRows, Say

ROWS_PER_MESSAGE = 20


@answer.register
async def enter(request: Enter, caller: Caller) -> None:
    caller.unfollow("table")
    visitor = caller.visitor
    await caller.gate.moderation.read_blocks(caller.identity)
    live = await caller.table_open_to(request.table, request.key)
    digest = await caller.digest_meant_at(live, request.key)
    table = live.table
    invited = digest == table.invitation_digest
    watch_key = request.key if digest == table.watch_digest else None
    if invited and request.key:
        watch_key = keys.watch_key_of(request.key)
    viewer = Viewer(caller.outlet, caller.identity, invited=invited, payer=caller.payer)
    viewer.blocked, viewer.is_operator = visitor.blocked, visitor.is_operator
    viewer.check = visitor.check_move
    # A ban may have come while the table was being read.
    visitor.check_not_banned()

    def leave() -> None:
        caller.outlet.place = None
        live.leave(viewer)

    caller.follow("table", leave)
    caller.outlet.place = live, viewer
    caller.send(Entered(request.id, watch_key))
    live.enter(viewer)
    changes = [*address_changes(table, caller.identity, caller.address)]
    # Looking at an old table is using it.
    if (now := now_ms()) - live.facts.state.since > DAY_MS:
        changes.append(SetRank(storage.IN_USE, now))
    if changes:
        with contextlib.suppress(StoreUnavailable, Refused):
            await caller.hub.store.change(live.owner, changes)


@answer.register
async def say(request: Say, caller: Caller) -> Done:
    live, viewer = caller.at_table()
    state = live.facts.state
    if state.table.closed:
        raise Refused(NotAllowed("table_closed"))
    if state.table.fixture is not None and state.game is not None and viewer.role.seat is not None:
        raise Refused(RoomRefusal("quiet"))
    # A spectator could bring a new secret for every line.
    if not caller.gate.chat[caller.identity].take() or not (
        viewer.role.seat is not None or caller.payer.take("asides", at=live.id)
    ):
        raise Refused(OverLimit("chat"))
    caller.hub.logs.peers.tell_chat(live.id, await live.chat.say(viewer, request, live.facts))
    return Done(request.id)


@answer.register
async def get_rows(request: GetRows, caller: Caller) -> Rows:
    live, _ = caller.at_table()
    store, scoring = caller.hub.store, request.scoring
    # By what this process knows to be durable, which the store's records may be ahead of.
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


@answer.register
async def get_review(request: GetReview, caller: Caller) -> Reviewed:
    live, _ = caller.at_table()
    if request.number > live.table.games_finished:
        return Reviewed(request.id, None)
    review = await storage.read_review(caller.hub.store, live.owner, request.number)
    return Reviewed(request.id, live.table.as_shown(review))


@answer.register
async def get_receipts(request: GetReceipts, caller: Caller) -> Receipts:
    live, _ = caller.at_table()
    caller.spend(min(COST_OF_READING + live.tail.length // 500, 50))
    entries = storage.read_entries(caller.hub.store, live.owner)
    moves = [each.move_id async for each in entries if each.by == caller.identity and each.move_id]
    return Receipts(request.id, tuple(moves))
