"""Holds the clients' histories of one table against its stored log."""

from bisect import bisect_left
from collections import Counter, defaultdict
from typing import Literal, NamedTuple

from tests.faults.witness import fingerprint
from vorhand.hosting.keys import FairShuffler
from vorhand.hosting.logs.shared_clock import TOLERANCE_MS
from vorhand.hosting.tables import storage
from vorhand.hosting.tables.command import as_logged
from vorhand.tables.fixture import MarkAbsent
from vorhand.tables.log import replayed
from vorhand.tables.moves import apply
from vorhand.tables.roles import role_of
from vorhand.tables.views import view_of
from vorhand.tables.waiting import Presence, awaited_humans, clock_runs_out, seat_for_bot
from vorhand_protocol.errors import Refused
from vorhand_protocol.moves import Leave, StepAway

Verdict = Literal["lost", "doubled", "forked", "stuck", "errors"]


class Finding(NamedTuple):
    verdict: Verdict
    detail: str


async def read_entries(store, table_id):
    return [entry async for entry in storage.read_entries(store, storage.owner_of(table_id))]


async def read_true_times(store, table_id):
    """Of entries stored by servers that `launcher` runs."""
    holdings = await store.export(storage.owner_of(table_id))
    return [int.from_bytes(entry[:6]) for entry in holdings.entries] if holdings else []


def audit(entries, names, histories, *, must_finish=True, true_times=None):
    true_times = true_times or [entry.at for entry in entries]
    states, waiting_since = [], 0
    for position, entry in enumerate(entries):
        before = states[-1] if states else None
        waited = true_times[position] - waiting_since
        if before is not None and (finding := _audit_entry(before, entry, waited)):
            yield finding._replace(detail=f"entry {position}: {finding.detail}")
            return
        states.append(replayed(before, entry))
        if before is None or states[-1].since != before.since:
            waiting_since = true_times[position]
    if must_finish and not (states and states[-1].table.finished):
        yield Finding("stuck", f"the log ends unfinished after {len(entries)} entries")
    for history in histories:
        yield from _audit_moves(entries, history)
        yield from _audit_sights(states, names, history)


class _SeedOf(FairShuffler):
    def __init__(self, entry):
        self._entry = entry

    def new_seed(self):
        return self._entry.checkpoint.table.seed


def _audit_entry(before, entry, waited):
    """Loading trusts checkpoints, which would hide a move that does not follow from the last."""
    if isinstance(entry.by, int) and not _was_due(before, entry, waited):
        return Finding("doubled", f"the server made {entry.move} for seat {entry.by} unasked")
    try:
        after = apply(before, entry.by, entry.move, entry.at, _SeedOf(entry))
    except Refused as refusal:
        return Finding("forked", f"{entry.move} is illegal: {refusal.reason}")
    if entry.checkpoint and after.table != entry.checkpoint.table:
        return Finding("forked", "the checkpoint does not follow from the moves")
    return None


def _was_due(state, entry, waited):
    # The log does not say who was online, so these two are only checked for their occasion.
    if isinstance(entry.move, MarkAbsent):
        marked = tuple(seat for seat in state.table.humans() if state.table.occupant(seat).absent)
        return entry.move.seats != marked
    if isinstance(entry.move, Leave):
        return state.table.options.public and not state.table.has_begun
    if isinstance(entry.move, StepAway):
        deadline = clock_runs_out(state, Presence())
        is_late = deadline is not None and state.since + waited + TOLERANCE_MS >= deadline
        return entry.by in awaited_humans(state) and is_late
    return entry.by == seat_for_bot(state, Presence(frozenset(state.table.humans().values())))


def _audit_moves(entries, history):
    stored = [(e.move_id, e.move) for e in entries if e.by == history.identity and e.move_id]
    told = [(move_id, as_logged(move)) for move_id, move in history.acknowledged]
    times_stored = Counter(move_id for move_id, _ in stored)
    for move_id, times in times_stored.items():
        if times > 1:
            yield Finding("doubled", f"move {move_id} is stored {times} times")
        if move_id in history.refused:
            yield Finding("doubled", f"move {move_id} was refused, and is stored")
    kept, told_once = set(stored), set(told)
    for move_id, move in told:
        if (move_id, move) not in kept:
            yield Finding("lost", f"move {move_id}, {move}, was acknowledged")
    in_log_order = [move for move in dict.fromkeys(stored) if move in told_once]
    if in_log_order != [move for move in told if move in kept]:
        yield Finding("forked", "moves are stored in another order than they were acknowledged")


def _audit_sights(states, names, history):
    positions = defaultdict(list)
    for position, state in enumerate(states):
        role = role_of(state.table, history.identity, invited=history.invited)
        positions[fingerprint(view_of(state, role, names, Presence()))].append(position)
    reached = 0
    for number, sight in enumerate(history.sights):
        fitting = positions.get(sight.fingerprint, [])
        index = bisect_left(fitting, 0 if sight.may_be_behind else reached)
        if index == len(fitting):
            what = f"goes back to entry {fitting[-1]}" if fitting else "is none of the log's"
            yield Finding("forked", f"a client's view {number}, after entry {reached}, {what}")
            return
        reached = fitting[index]
